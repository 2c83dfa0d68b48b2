package org.isofront.contract;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.isofront.api.Progress;

/**
 * Measures the longest stretch of work in which one thread had no chance to be cancelled, in its
 * own processor time.
 */
final class CancelWatch implements Progress {
  private long last = now();
  private long longest;
  private boolean cancelled;

  @Override
  public void checkCancelled() {
    long now = now();
    longest = Math.max(longest, now - last);
    last = now;
    if (cancelled) {
      throw new CancellationException("cancelled by the test");
    }
  }

  void cancel() {
    cancelled = true;
  }

  Duration longestDeafness() {
    return Duration.ofNanos(longest);
  }

  private static long now() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
