package org.isofront.numerics;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A loop whose indices the calling thread and pooled threads claim one by one. Each begins with a
 * section of its own, so that loop after loop it finds its data in its own cache. The caller waits
 * only for indices already claimed, and takes on no other work meanwhile, so it may hold a lock.
 */
final class SharedLoop {
  private final int count;
  private final AtomicIntegerArray claims;
  private final Semaphore finished = new Semaphore(0);
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile IntConsumer body;

  SharedLoop(int count, int workers, IntConsumer body) {
    this.count = count;
    claims = new AtomicIntegerArray(workers);
    this.body = body;
  }

  void run() {
    for (int helper = 1; helper < claims.length(); helper++) {
      int home = helper;
      Helpers.execute(() -> work(home));
    }
    work(0);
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

  private void work(int home) {
    for (int turn = 0; turn < claims.length(); turn++) {
      workOn((home + turn) % claims.length());
    }
  }

  private int start(int section) {
    return (int) ((long) count * section / claims.length());
  }

  private void workOn(int section) {
    int claimed = 0;
    int start = start(section);
    int end = start(section + 1);
    for (int i = start + claims.getAndIncrement(section);
        i < end;
        i = start + claims.getAndIncrement(section)) {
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
