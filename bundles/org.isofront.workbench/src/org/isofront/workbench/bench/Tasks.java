package org.isofront.workbench.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;

/** Runs work in background jobs. Whatever it throws becomes a {@link Notice}. */
public final class Tasks {
  private final Changes changes;
  private final Value<Optional<Notice>> notice;
  private final Value<List<String>> underWay;
  private int open;

  Tasks(Changes changes, Value<Optional<Notice>> notice) {
    this.changes = changes;
    this.notice = notice;
    underWay = changes.value(List.of());
  }

  /**
   * Does some work, and hands its outcome to the UI thread.
   *
   * @param name such as "Saving the study"; it is shown meanwhile
   */
  public <T> void run(String name, Supplier<T> work, Consumer<T> done) {
    run(name, work, done, () -> {});
  }

  /** Does likewise, and something else if the work fails. */
  public <T> void run(String name, Supplier<T> work, Consumer<T> done, Runnable failed) {
    underWay.update(names -> Stream.concat(names.stream(), Stream.of(name)).toList());
    start(
        name,
        work,
        done,
        failed,
        () -> {
          List<String> others = new ArrayList<>(underWay.get());
          others.remove(name);
          underWay.set(List.copyOf(others));
        });
  }

  /** Returns a queue in which newer work takes the place of any that has not begun. */
  public Lane lane(String name) {
    return new Lane(name);
  }

  /** Returns the name of the latest work that is under way. */
  public Optional<String> latest() {
    return underWay.get().stream().reduce((_, later) -> later);
  }

  /** Keeps the window alive until all work whose name begins in a certain way has ended. */
  public void await(String name) {
    Display display = Display.getCurrent();
    while (underWay.get().stream().anyMatch(task -> task.startsWith(name))) {
      if (!display.readAndDispatch()) {
        display.sleep();
      }
    }
  }

  boolean isIdle() {
    return open == 0;
  }

  private <T> void start(
      String name, Supplier<T> work, Consumer<T> done, Runnable failed, Runnable ended) {
    open++;
    schedule(
        name,
        work,
        outcome -> {
          open--;
          ended.run();
          done.accept(outcome);
        },
        failure -> {
          open--;
          ended.run();
          notice.set(Optional.of(failure));
          failed.run();
        });
  }

  /** Errors are caught too: a bundle may lack a class, or recurse without end. */
  <T> void schedule(String name, Supplier<T> work, Consumer<T> done, Consumer<Notice> failed) {
    Job.createSystem(
            name,
            _ -> {
              try {
                T outcome = work.get();
                changes.later(() -> done.accept(outcome));
              } catch (Throwable failure) {
                Notice message = Notice.of(name, failure);
                changes.later(() -> failed.accept(message));
              }
            })
        .schedule();
  }

  /** Work of which only the newest outcome matters, such as the picture of a surface. */
  public final class Lane {
    private final String name;
    private boolean busy;
    private Runnable next = () -> {};

    private Lane(String name) {
      this.name = name;
    }

    public <T> void run(Supplier<T> work, Consumer<T> done) {
      next =
          () -> {
            busy = true;
            start(name, work, done, () -> {}, this::advance);
          };
      if (!busy) {
        advance();
      }
    }

    private void advance() {
      Runnable waiting = next;
      busy = false;
      next = () -> {};
      waiting.run();
    }
  }
}
