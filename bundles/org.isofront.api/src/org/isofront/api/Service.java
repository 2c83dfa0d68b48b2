package org.isofront.api;

import java.util.Set;

/**
 * A method that a bundle offers. It bears {@link About}, has a public constructor without
 * arguments, and holds no state: several runs may call it at once.
 *
 * @param <S> its settings, a public record whose components bear {@link Parameter}
 */
public interface Service<S extends Record> {
  /** The settings of a service that has none. */
  record None() {}

  /** Returns what the image or another stage must offer. */
  default Set<Trait> needs(S settings) {
    return Set.of();
  }

  /** Returns what this service offers to other stages, beyond what its {@link Kind} does. */
  default Set<Trait> offers(S settings) {
    return Set.of();
  }
}
