package org.isofront.pipeline.run;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.isofront.image.LabelMap;
import org.isofront.numerics.Lazy;

/**
 * Keeps what stages have computed, so that another run recomputes only those that changed. It lets
 * go when memory is short, and holds nothing of a service's own classes. Images and training cases
 * are told apart by identity, seeds by content.
 */
public final class Memo {
  /** Keeps nothing. */
  public static final Memo NONE = new Memo(0);

  private final int capacity;
  private final Map<Object, Supplier<Object[]>> slots = new LinkedHashMap<>(16, 0.75f, true);

  /** Makes a memo for the given number of stage results. */
  public Memo(int capacity) {
    this.capacity = capacity;
  }

  /** Returns the scope of everything that is computed from some input. */
  Scope scope(Supplier<Object> input) {
    return new Scope(this, capacity == 0 ? "" : input.get());
  }

  static long digest(LabelMap map) {
    long digest = 0;
    for (short label : map.labels()) {
      digest = (Long.rotateLeft(digest, 23) + label + 1) * 0x9E3779B97F4A7C15L;
    }
    return digest;
  }

  private synchronized Object[] slot(Object key) {
    Object[] slot = slots.computeIfAbsent(key, _ -> Lazy.soft(() -> new Object[1])).get();
    if (slots.size() > capacity) {
      slots.remove(slots.keySet().iterator().next());
    }
    return slot;
  }

  /** The results that depend on one key. */
  record Scope(Memo memo, Object key) {
    static final Scope NOWHERE = new Scope(NONE, "");

    Scope and(Object more) {
      return new Scope(memo, List.of(key, more));
    }

    @SuppressWarnings("unchecked") // A name is used with one type only.
    <T> T get(String name, Supplier<T> compute) {
      if (memo.capacity == 0) {
        return compute.get();
      }
      Object[] slot = memo.slot(List.of(key, name));
      synchronized (slot) {
        if (slot[0] == null) {
          slot[0] = compute.get();
        }
        return (T) slot[0];
      }
    }
  }
}
