package org.isofront.workbench.bench;

import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Holds a run's threads while it is paused, and turns them back once it is cancelled. */
final class Gate {
  private boolean paused;
  private boolean stepping;
  private Optional<String> cancelled = Optional.empty();
  private long pausedAt;
  private long pausedNanos;

  synchronized void pause() {
    if (!paused) {
      paused = true;
      pausedAt = System.nanoTime();
    }
  }

  /** Lets the run go on, to its end or else to the next step of its model. */
  synchronized void resume(boolean oneStep) {
    pausedNanos += paused ? System.nanoTime() - pausedAt : 0;
    paused = false;
    stepping = oneStep;
    notifyAll();
  }

  synchronized void cancel(String reason) {
    cancelled = Optional.of(reason);
    notifyAll();
  }

  /** Notes that the model has taken a step, and returns whether the run is to wait here. */
  synchronized boolean stepped() {
    if (stepping) {
      pause();
    }
    return paused;
  }

  synchronized boolean isPaused() {
    return paused;
  }

  /** Returns the time in nanoseconds on a clock that stands still during pauses. */
  synchronized long clock() {
    return (paused ? pausedAt : System.nanoTime()) - pausedNanos;
  }

  synchronized void pass() {
    try {
      while (paused && cancelled.isEmpty()) {
        wait();
      }
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      cancel("it was interrupted");
    }
    if (cancelled.isPresent()) {
      throw new CancellationException(cancelled.get());
    }
  }
}
