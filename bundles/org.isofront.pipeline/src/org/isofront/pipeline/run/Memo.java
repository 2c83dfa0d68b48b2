package org.isofront.pipeline.run;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.isofront.api.State;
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

  private final DoubleAdder saved = new DoubleAdder();

  /** A result that is filled in as it is used. */
  public interface Growing {
    /** Returns what the filling has cost so far. */
    double seconds();
  }

  /** A result, and what it cost. */
  private record Kept(Object value, double seconds) {}

  /** Makes a memo for the given number of stage results. */
  public Memo(int capacity) {
    this.capacity = capacity;
  }

  /** Returns what all results that were taken from this memo had cost to compute. */
  public double secondsSaved() {
    return saved.sum();
  }

  /** Returns the scope of everything that is computed from some input. */
  public Scope scope(Supplier<Object> input) {
    return new Scope(this, capacity == 0 ? "" : input.get());
  }

  static long digest(LabelMap map) {
    long digest = 0;
    for (short label : map.labels()) {
      digest = mix(digest, label);
    }
    return digest;
  }

  private static long fingerprint(Object part) {
    LongStream words =
        switch (part) {
          case State state ->
              LongStream.of(
                  state.version(),
                  state.entries().keySet().hashCode(),
                  fingerprint(state.entries().values()));
          case Collection<?> items -> items.stream().mapToLong(Memo::fingerprint);
          case int[] numbers -> Arrays.stream(numbers).asLongStream();
          case float[] numbers ->
              IntStream.range(0, numbers.length).mapToLong(i -> Float.floatToIntBits(numbers[i]));
          case double[] numbers -> Arrays.stream(numbers).mapToLong(Double::doubleToLongBits);
          default -> part.toString().chars().asLongStream();
        };
    return words.reduce(1, Memo::mix);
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

  /** The results that depend on one key. */
  public record Scope(Memo memo, Object key) {
    public static final Scope NOWHERE = new Scope(NONE, "");

    public Scope and(Object more) {
      return new Scope(memo, List.of(key, more));
    }

    /** Narrows this scope to some learned states, which are told apart by content. */
    public Scope knowing(List<State> states) {
      return memo.capacity == 0 ? this : and(fingerprint(states));
    }

    @SuppressWarnings("unchecked") // A name is used with one type only.
    public <T> T get(String name, Supplier<T> compute) {
      if (memo.capacity == 0) {
        return compute.get();
      }
      Object[] slot = memo.slot(List.of(key, name));
      synchronized (slot) {
        if (slot[0] instanceof Kept kept) {
          memo.saved.add(
              kept.seconds + (kept.value instanceof Growing growing ? growing.seconds() : 0));
          return (T) kept.value;
        }
        double start = System.nanoTime() * 1e-9 + memo.secondsSaved();
        T value = compute.get();
        slot[0] = new Kept(value, System.nanoTime() * 1e-9 + memo.secondsSaved() - start);
        return value;
      }
    }
  }
}
