package org.isofront.pipeline.round;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.isofront.api.Kind;
import org.isofront.api.Progress;
import org.isofront.pipeline.Entry;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Target;

/**
 * The progress of one run for one object. It also ends the run when one of its services is removed.
 */
public record Watch(Observer observer, List<Entry> services, Target target) implements Progress {
  @Override
  public void report(String task, double done) {
    observer.report(task, done);
  }

  @Override
  public void note(String message) {
    observer.note(message);
  }

  @Override
  public void checkCancelled() {
    observer.checkCancelled();
    for (Entry service : services) {
      if (!service.isLive()) {
        throw new CancellationException(
            "the " + service.kind().id() + " " + service.id() + " was removed during the run");
      }
    }
  }

  /** Returns a watch that can be cancelled, and shows nothing. */
  public Watch quiet() {
    return new Watch(
        new Observer() {
          @Override
          public void checkCancelled() {
            observer.checkCancelled();
          }
        },
        services,
        target);
  }

  /** Returns progress whose tasks and notes begin with a name. */
  public Progress named(String name) {
    return new Progress() {
      @Override
      public void report(String task, double done) {
        Watch.this.report(name + ": " + task, done);
      }

      @Override
      public void note(String message) {
        Watch.this.note(name + ": " + message);
      }

      @Override
      public void checkCancelled() {
        Watch.this.checkCancelled();
      }
    };
  }

  public <T> T timed(Kind stage, Supplier<T> work) {
    checkCancelled();
    long start = System.nanoTime();
    T result = work.get();
    observer.timed(stage, (System.nanoTime() - start) * 1e-9);
    return result;
  }
}
