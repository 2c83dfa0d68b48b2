package org.isofront.experiment.run;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.metric.Metric;

/** The choice among candidates by their mean score on held-back training cases. */
final class Choice {
  private final List<List<Run>> trials;
  private final Judge judge;
  private volatile OptionalInt best;

  /** Takes each candidate's runs. With none, there is one candidate. */
  Choice(List<List<Run>> trials, Judge judge) {
    this.trials = trials;
    this.judge = judge;
    best = trials.isEmpty() ? OptionalInt.of(0) : OptionalInt.empty();
  }

  Stream<Run> runs() {
    return trials.stream().flatMap(List::stream);
  }

  /** Returns the best candidate, the first among equals, once all runs have ended. */
  OptionalInt best() {
    if (best.isEmpty() && runs().allMatch(run -> judge.outcome(run).isPresent())) {
      double[] merits = trials.stream().mapToDouble(this::merit).toArray();
      best =
          IntStream.range(0, merits.length)
              .reduce((one, other) -> merits[other] > merits[one] ? other : one);
    }
    return best;
  }

  /**
   * A candidate gains nothing by a score that is undefined, such as the distance to an empty mask.
   */
  private double merit(List<Run> runs) {
    Metric.Score score = judge.scores().getFirst();
    double sign = score.better() == Metric.Better.HIGHER ? 1 : -1;
    return runs.stream()
        .mapToDouble(run -> sign * judge.outcome(run).orElseThrow().score(score))
        .map(value -> Double.isNaN(value) ? -1e9 : value)
        .average()
        .orElseThrow();
  }
}
