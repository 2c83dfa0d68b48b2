package org.isofront.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
  private static final long REPEAT_NANOSECONDS = 500_000_000;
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
    milliseconds(large.get("feature gaussian").get(), 1);
    milliseconds(large.get("feature gaussian").get(), 1);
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
    double onSmall = milliseconds(small, 1);
    long peak = peakMegabytes(large);
    double onLarge = milliseconds(large, 1);
    double onTwo = milliseconds(large, 2);

    System.out.printf(
        Locale.ROOT,
        "%-34s %9.1f %9.1f %7.1f %10.1f %6.2f %8d%n",
        name,
        onSmall,
        onLarge,
        onLarge / onSmall,
        onTwo,
        onLarge / onTwo,
        peak);
  }

  /** Returns the most heap that one run fills, with the inputs and what is not yet collected. */
  private static long peakMegabytes(Runnable job) {
    System.gc();
    HEAP.forEach(MemoryPoolMXBean::resetPeakUsage);
    Parallel.withThreads(
        2,
        () -> {
          job.run();
          return job;
        });
    return HEAP.stream().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum() >> 20;
  }

  /** Returns the least time of as many runs as begin within half a second. */
  private static double milliseconds(Runnable job, int threads) {
    return Parallel.withThreads(
        threads,
        () -> {
          long least = Long.MAX_VALUE;
          for (long end = System.nanoTime() + REPEAT_NANOSECONDS, start = System.nanoTime();
              start < end;
              start = System.nanoTime()) {
            job.run();
            least = Math.min(least, System.nanoTime() - start);
          }
          return least * 1e-6;
        });
  }
}
