package org.isofront.api.runner;

import org.isofront.api.Progress;
import org.isofront.api.Service;
import org.isofront.image.InputException;

/** A service that gets the tasks of an experiment done. */
public interface BatchRunner<S extends Record> extends Service<S> {
  /**
   * Runs the tasks that are not done, and returns when they are, or when it gives up on some. It
   * checks often whether it is cancelled, and then ends what it has started.
   */
  void run(Batch batch, S settings, Progress progress);

  /**
   * Starts the tasks so that they outlive this process; a later {@link #run} waits for them.
   *
   * @throws InputException if this runner cannot
   */
  default void submit(Batch batch, S settings, Progress progress) {
    throw new InputException(
        "this runner cannot leave its work behind; choose one for a cluster, or do not detach");
  }

  /** Ends the tasks that {@link #submit} has started. */
  default void cancel(Batch batch, S settings) {}
}
