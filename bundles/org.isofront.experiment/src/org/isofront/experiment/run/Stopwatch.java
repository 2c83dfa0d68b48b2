package org.isofront.experiment.run;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.isofront.api.Kind;
import org.isofront.api.Progress;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Solution;
import org.isofront.pipeline.run.Memo;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Target;

/** Times one run and its stages, and keeps the last energy that it solved. */
final class Stopwatch implements Observer {
  private final Progress progress;
  private final Memo memo;
  private final double savedBefore;
  private final long start = System.nanoTime();
  private final Map<String, Double> stages = new LinkedHashMap<>();
  private Optional<Energy> energy = Optional.empty();

  Stopwatch(Progress progress, Memo memo) {
    this.progress = progress;
    this.memo = memo;
    savedBefore = memo.secondsSaved();
  }

  /** Returns the time so far, with what the shared stages had cost when they were computed. */
  double seconds() {
    return (System.nanoTime() - start) * 1e-9 + memo.secondsSaved() - savedBefore;
  }

  synchronized Map<String, Double> stages() {
    return new LinkedHashMap<>(stages);
  }

  Optional<Energy> energy() {
    return energy;
  }

  @Override
  public void checkCancelled() {
    progress.checkCancelled();
  }

  @Override
  public void solved(Target target, Energy solved, Solution solution) {
    energy = Optional.of(solved);
  }

  @Override
  public synchronized void timed(Kind stage, double seconds) {
    stages.merge(Outcome.SECONDS + "_" + stage.id(), seconds, Double::sum);
  }
}
