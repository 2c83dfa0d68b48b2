package org.isofront.numerics;

import java.lang.ref.SoftReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Values computed at their first use, by one thread while others wait. */
public final class Lazy {
  private Lazy() {}

  /** Returns a supplier that computes its value once. */
  public static <T> Supplier<T> of(Supplier<T> compute) {
    return new Supplier<>() {
      private final ReentrantLock lock = new ReentrantLock();
      private volatile @Nullable T value;

      @Override
      public T get() {
        T known = value;
        return known == null ? Helpers.holding(lock, this::computeOnce) : known;
      }

      private T computeOnce() {
        T known = value;
        if (known == null) {
          known = compute.get();
          value = known;
        }
        return known;
      }
    };
  }

  /** Returns a supplier that lets go of its value when memory is short, and computes it again. */
  public static <T> Supplier<T> soft(Supplier<T> compute) {
    return new Supplier<>() {
      private final ReentrantLock lock = new ReentrantLock();
      private @Nullable SoftReference<T> kept;

      @Override
      public T get() {
        return Helpers.holding(lock, this::keptOrComputed);
      }

      private T keptOrComputed() {
        T value = kept == null ? null : kept.get();
        if (value == null) {
          value = compute.get();
          kept = new SoftReference<>(value);
        }
        return value;
      }
    };
  }
}
