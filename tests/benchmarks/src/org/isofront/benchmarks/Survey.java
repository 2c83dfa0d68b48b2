package org.isofront.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.isofront.image.InputException;
import org.isofront.numerics.Parallel;
import org.isofront.pipeline.Catalogue;

/**
 * Times every preset, solver, feature, reader and metric that is installed: on a small volume, and
 * on one with ten times the voxels on one thread and on two. The argument, a regular expression,
 * picks some of them.
 */
public final class Survey {
  private static final int SMALL_SIDE = 48;
  private static final int LARGE_SIDE = 103;
  private static final long REPEAT_NANOSECONDS = 1_000_000_000;
  private static final int LEAST_TURNS = 5;
  private static final long COLLECTING_NANOSECONDS = 20_000_000;
  private static final List<MemoryPoolMXBean> HEAP =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getType() == MemoryType.HEAP)
          .toList();

  private Survey() {}

  public static void main(String[] arguments) throws IOException {
    Pattern wanted = Pattern.compile(arguments.length == 0 ? "" : arguments[0]);
    Catalogue catalogue = Catalogue.fromClassPath();
    Map<String, Supplier<Runnable>> small = new Jobs(catalogue, SMALL_SIDE).all();
    Map<String, Supplier<Runnable>> large = new Jobs(catalogue, LARGE_SIDE).all();
    // Enough filtering that the kernels have taken up the Vector API, and it is compiled.
    leastMilliseconds(large.get("feature gaussian").get(), 1);
    System.out.printf(
        "%-34s %9s %9s %7s %10s %6s %8s%n",
        "", "small/ms", "large/ms", "growth", "2 threads", "gain", "peak/MB");
    for (String name : small.keySet().stream().filter(wanted.asPredicate()).toList()) {
      try {
        report(name, small.get(name).get(), large.get(name).get());
      } catch (InputException refused) {
        System.out.printf("%-34s %s%n", name, refused.getMessage());
      }
    }
  }

  private static void report(String name, Runnable small, Runnable large) {
    double onSmall = leastMilliseconds(small, 1)[0];
    long peak = peakMegabytes(large);
    double[] onLarge = leastMilliseconds(large, 1, 2);
    System.out.printf(
        Locale.ROOT,
        "%-34s %9.1f %9.1f %7.1f %10.1f %6.2f %8d%n",
        name,
        onSmall,
        onLarge[0],
        onLarge[0] / onSmall,
        onLarge[1],
        onLarge[0] / onLarge[1],
        peak);
  }

  /** Returns the most heap that survives a collection, of those made throughout one run. */
  private static long peakMegabytes(Runnable job) {
    CompletableFuture<Void> run = CompletableFuture.runAsync(() -> milliseconds(job, 2));
    long peak = 0;
    do {
      System.gc();
      peak =
          Math.max(
              peak, HEAP.stream().mapToLong(pool -> pool.getCollectionUsage().getUsed()).sum());
      LockSupport.parkNanos(COLLECTING_NANOSECONDS);
    } while (!run.isDone());
    run.join();
    return peak >> 20;
  }

  /**
   * Returns the least time on each number of threads. They take turns, so noise strikes all alike.
   */
  private static double[] leastMilliseconds(Runnable job, int... threads) {
    double[] least = new double[threads.length];
    Arrays.fill(least, Double.POSITIVE_INFINITY);
    long end = System.nanoTime() + REPEAT_NANOSECONDS * threads.length;
    for (int turn = 0; turn < LEAST_TURNS || System.nanoTime() < end; turn++) {
      Arrays.setAll(least, i -> Math.min(least[i], milliseconds(job, threads[i])));
    }
    return least;
  }

  private static double milliseconds(Runnable job, int threads) {
    long start = System.nanoTime();
    return Parallel.withThreads(
        threads,
        () -> {
          job.run();
          return (System.nanoTime() - start) * 1e-6;
        });
  }
}
