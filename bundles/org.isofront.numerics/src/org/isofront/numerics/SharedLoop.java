package org.isofront.numerics;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A loop whose indices the calling thread and pooled threads claim one by one. The caller waits
 * only for indices already claimed, and takes on no other work meanwhile, so it may hold a lock.
 */
final class SharedLoop {
  private final int count;
  private final AtomicInteger next = new AtomicInteger();
  private final Semaphore finished = new Semaphore(0);
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile IntConsumer body;

  SharedLoop(int count, IntConsumer body) {
    this.count = count;
    this.body = body;
  }

  void runOn(int workers) {
    for (int helper = 1; helper < workers; helper++) {
      Helpers.execute(this::work);
    }
    work();
    Helpers.spinUntil(() -> finished.availablePermits() == count);
    finished.acquireUninterruptibly(count);
    body = _ -> {}; // While the pool is busy, the queued tasks would keep all that the body holds.
    Throwable thrown = failure.get();
    if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
    if (thrown instanceof Error error) {
      throw error;
    }
  }

  private void work() {
    int claimed = 0;
    for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
      claimed++;
      try {
        if (failure.get() == null) {
          body.accept(i);
        }
      } catch (RuntimeException | Error thrown) {
        failure.compareAndSet(null, thrown);
      }
    }
    finished.release(claimed);
  }
}
