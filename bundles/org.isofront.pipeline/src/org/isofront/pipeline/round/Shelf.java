package org.isofront.pipeline.round;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.isofront.api.State;
import org.isofront.image.LabelMap;
import org.isofront.numerics.Lazy;

/** The most recently used results of stages, for as long as memory allows. */
public final class Shelf {
  private final int capacity;
  private final Map<Object, Supplier<Object[]>> slots = new LinkedHashMap<>(16, 0.75f, true);

  private final DoubleAdder saved = new DoubleAdder();

  /** A result that is filled in as it is used. */
  interface Growing {
    /** Returns what the filling has cost so far. */
    double seconds();
  }

  /** A result, and what it cost. */
  private record Kept(Object value, double seconds) {}

  /** Makes a shelf for the given number of stage results. */
  public Shelf(int capacity) {
    this.capacity = capacity;
  }

  /** Returns what all results that were taken from this shelf had cost to compute. */
  public double secondsSaved() {
    return saved.sum();
  }

  /** Returns the scope of everything that is computed from some input. */
  public Scope scope(Supplier<Object> input) {
    return new Scope(this, keepsNothing() ? "" : input.get());
  }

  /** Returns a number by which labels are told apart. */
  public static long digest(LabelMap map) {
    long digest = 0;
    for (short label : map.labels()) {
      digest = mix(digest, label);
    }
    return digest;
  }

  static long fingerprint(Object part) {
    LongStream words =
        switch (part) {
          case State state ->
              LongStream.of(
                  state.version(),
                  state.entries().keySet().hashCode(),
                  fingerprint(state.entries().values()));
          case Collection<?> items -> items.stream().mapToLong(Shelf::fingerprint);
          case int[] numbers -> Arrays.stream(numbers).asLongStream();
          case float[] numbers ->
              IntStream.range(0, numbers.length).mapToLong(i -> Float.floatToIntBits(numbers[i]));
          case double[] numbers -> Arrays.stream(numbers).mapToLong(Double::doubleToLongBits);
          default -> part.toString().chars().asLongStream();
        };
    return words.reduce(1, Shelf::mix);
  }

  private static long mix(long digest, long word) {
    return (Long.rotateLeft(digest, 23) + word + 1) * 0x9E3779B97F4A7C15L;
  }

  private synchronized Object[] slot(Object key) {
    Object[] slot = slots.computeIfAbsent(key, _ -> Lazy.soft(() -> new Object[1])).get();
    if (slots.size() > capacity) {
      slots.remove(slots.keySet().iterator().next());
    }
    return slot;
  }

  boolean keepsNothing() {
    return capacity == 0;
  }

  @SuppressWarnings("unchecked") // A key is used with one type only.
  <T> T get(Object key, Supplier<T> compute) {
    Object[] slot = slot(key);
    synchronized (slot) {
      if (slot[0] instanceof Kept kept) {
        saved.add(kept.seconds + (kept.value instanceof Growing growing ? growing.seconds() : 0));
        return (T) kept.value;
      }
      double start = System.nanoTime() * 1e-9 + secondsSaved();
      T value = compute.get();
      slot[0] = new Kept(value, System.nanoTime() * 1e-9 + secondsSaved() - start);
      return value;
    }
  }
}
