package org.isofront.numerics;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * The threads that join the caller in a parallel loop: one for each further processor, and one more
 * in the place of each thread that waits for another's result.
 */
final class Helpers {
  /** Waking a thread takes about this long, so it is worth looking out for work that long. */
  private static final long PATIENCE_NANOSECONDS = 100_000;

  private static final ThreadPoolExecutor POOL =
      pool(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

  private Helpers() {}

  private static ThreadPoolExecutor pool(int size) {
    return new ThreadPoolExecutor(
        size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Helpers::thread);
  }

  /** A thread inherits nothing from the caller, which might keep a removed bundle in memory. */
  private static Thread thread(Runnable work) {
    Thread thread = new Thread(null, work, "isofront-helper", 0, false);
    thread.setDaemon(true);
    thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
    return thread;
  }

  static void execute(Runnable work) {
    POOL.execute(() -> {
      work.run();
      spinUntil(() -> !POOL.getQueue().isEmpty());
    });
  }

  /** Keeps the processor for a moment, in case a condition comes true. */
  static void spinUntil(BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean() && System.nanoTime() - start < PATIENCE_NANOSECONDS) {
      Thread.onSpinWait();
    }
  }

  /**
   * Does some work under a lock. Until that is free, a further helper may join its holder's loops.
   */
  static <T> T holding(ReentrantLock lock, Supplier<T> work) {
    boolean waits = !lock.tryLock();
    if (waits) {
      grow();
      lock.lock();
    }
    try {
      if (waits) {
        shrink();
      }
      return work.get();
    } finally {
      lock.unlock();
    }
  }

  private static synchronized void grow() {
    POOL.setMaximumPoolSize(POOL.getMaximumPoolSize() + 1);
    POOL.setCorePoolSize(POOL.getMaximumPoolSize());
  }

  private static synchronized void shrink() {
    POOL.setCorePoolSize(POOL.getCorePoolSize() - 1);
    POOL.setMaximumPoolSize(POOL.getCorePoolSize());
  }
}
