package org.isofront.pipeline.round;

import java.util.List;
import java.util.function.Supplier;
import org.isofront.api.State;

/** The results that depend on one key. */
public record Scope(Shelf shelf, Object key) {
  public static final Scope NOWHERE = new Scope(new Shelf(0), "");

  public Scope and(Object more) {
    return new Scope(shelf, List.of(key, more));
  }

  /** Narrows this scope to some learned states, which are told apart by content. */
  public Scope knowing(List<State> states) {
    return keepsNothing() ? this : and(Shelf.fingerprint(states));
  }

  public <T> T get(String name, Supplier<T> compute) {
    return keepsNothing() ? compute.get() : shelf.get(List.of(key, name), compute);
  }

  boolean keepsNothing() {
    return shelf.keepsNothing();
  }
}
