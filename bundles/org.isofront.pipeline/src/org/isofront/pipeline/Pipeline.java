package org.isofront.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.isofront.image.InputException;

/** Rounds, each of which sees the result of the one before. */
public record Pipeline(List<Round> rounds) {
  public Pipeline {
    rounds = List.copyOf(rounds);
    if (rounds.isEmpty()) {
      throw new InputException("a pipeline needs at least one round");
    }
  }

  /** Returns this pipeline with one round replaced; the first is number 0. */
  public Pipeline with(int number, Round round) {
    List<Round> changed = new ArrayList<>(rounds);
    changed.set(number, round);
    return new Pipeline(changed);
  }

  /** Returns this pipeline with one change made to every stage. */
  public Pipeline mapStages(UnaryOperator<Stage> change) {
    return new Pipeline(
        rounds.stream()
            .map(round ->
                new Round(round.parameters(), round.stages().stream().map(change).toList()))
            .toList());
  }

  /**
   * Returns this pipeline changed by a text such as {@code inference=hcf}, {@code
   * model.smoothness=2}, {@code priors=none}, {@code features.gaussian.scales=1,2} or {@code
   * resolution=2}. It applies to every round that has the stage, else to the last; {@code
   * rounds.1.} before the key picks the first.
   */
  public Pipeline set(String assignment) {
    return Assignment.parse(assignment).applyTo(this);
  }
}
