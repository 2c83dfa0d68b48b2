package org.isofront.workbench.bench;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** An immutable thing that can be replaced, and watched through {@link Changes}. */
public final class Value<T> implements Supplier<T> {
  private final Changes changes;
  private volatile T value;

  Value(Changes changes, T first) {
    this.changes = changes;
    value = first;
  }

  @Override
  public T get() {
    return value;
  }

  public void set(T changed) {
    value = changed;
    changes.signal();
  }

  public void update(UnaryOperator<T> change) {
    set(change.apply(value));
  }
}
