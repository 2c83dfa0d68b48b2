package org.isofront.experiment.run;

import java.util.Map;
import java.util.Optional;
import org.isofront.api.Progress;
import org.isofront.api.Settings;
import org.isofront.api.runner.Batch;
import org.isofront.api.runner.BatchRunner;
import org.isofront.image.InputException;

/** A runner, bound to its settings and to the work of one plan. */
public record Dispatch<S extends Record>(BatchRunner<S> runner, S settings, Batch batch) {
  static <S extends Record> Dispatch<S> of(
      BatchRunner<S> runner, Map<String, String> parameters, Batch batch) {
    try {
      return new Dispatch<>(
          runner,
          Settings.parse(Settings.typeOf(runner), parameters, _ -> Optional.empty()),
          batch);
    } catch (InputException refusal) {
      throw new InputException("the runner: " + refusal.getMessage(), refusal);
    }
  }

  /** Does what is not done, and waits for it. */
  public void run(Progress progress) {
    runner.run(batch, settings, progress);
  }

  /** Starts what is not done, so that it outlives this process. */
  public void submit(Progress progress) {
    runner.submit(batch, settings, progress);
  }

  /** Ends what was submitted. */
  public void cancel() {
    runner.cancel(batch, settings);
  }
}
