package org.isofront.numerics;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Parallel loops. Work is cut into the same pieces whatever the number of threads, and sums are
 * taken in order, so results do not depend on it. Loops may nest. The system property {@code
 * isofront.threads} sets the default number of threads.
 */
public final class Parallel {
  private static final ScopedValue<Integer> THREADS = ScopedValue.newInstance();
  private static final int DEFAULT_THREADS =
      Integer.getInteger("isofront.threads", Runtime.getRuntime().availableProcessors());

  private Parallel() {}

  /** Work on the indices from one up to another. */
  public interface Range {
    void run(int from, int to);
  }

  /** A sum over the indices from one up to another. */
  public interface RangeSum {
    double sum(int from, int to);
  }

  public static int threads() {
    return THREADS.orElse(DEFAULT_THREADS);
  }

  /** Does some work with a given number of threads. */
  public static <T> T withThreads(int threads, Supplier<T> work) {
    return ScopedValue.where(THREADS, threads).call(work::get);
  }

  /** Runs a body for each index. The first failure stops the loop and is thrown as it is. */
  public static void each(int count, IntConsumer body) {
    int workers = Math.min(count, threads());
    if (workers <= 1) {
      for (int i = 0; i < count; i++) {
        body.accept(i);
      }
    } else {
      new SharedLoop(count, workers, body).run();
    }
  }

  /** Runs a body over pieces of the given size, which together cover the indices. */
  public static void ranges(int count, int piece, Range body) {
    each(
        Math.ceilDiv(count, piece),
        p -> body.run(p * piece, (int) Math.min(count, (p + 1L) * piece)));
  }

  /** Adds up the sums over pieces of the given size, in order. */
  public static double sum(int count, int piece, RangeSum body) {
    double[] sums = new double[Math.ceilDiv(count, piece)];
    ranges(count, piece, (from, to) -> sums[from / piece] = body.sum(from, to));
    double total = 0;
    for (double sum : sums) {
      total += sum;
    }
    return total;
  }

  /** Returns a function's value for each index, in order. */
  public static <T> List<T> map(int count, IntFunction<T> function) {
    AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
    each(count, i -> results.set(i, function.apply(i)));
    return IntStream.range(0, count).mapToObj(results::get).toList();
  }
}
