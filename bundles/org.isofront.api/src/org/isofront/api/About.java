package org.isofront.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names and describes a {@link Service}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface About {
  /** The name in pipeline files: lower-case words joined by hyphens. */
  String id();

  /** One sentence on what the method does. */
  String summary();

  /** The publication that defines the method, if one does. */
  String source() default "";
}
