package org.isofront.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a component of a settings record. Its type is {@code int}, {@code double}, {@code
 * boolean}, {@code String}, an enum, {@code List<Double>}, {@code OptionalDouble} (empty for
 * "auto"), or {@code Optional<Image>} (a file, empty for "none"). Users write its name and an
 * enum's constants in lower case, with hyphens.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Parameter {
  /** The default, as a user would write it. */
  String value();

  /** The unit; "mm" stands for pixels in an image without spacing. */
  String unit() default "";

  /** The least value allowed. */
  double min() default Double.NEGATIVE_INFINITY;

  /** The greatest value allowed. */
  double max() default Double.POSITIVE_INFINITY;

  /** A sentence on what raising or choosing it does. */
  String help();
}
