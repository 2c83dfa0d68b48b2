package org.isofront.pipeline.training;

import java.util.ArrayList;
import java.util.List;
import org.isofront.api.Kind;
import org.isofront.api.Normalisation;
import org.isofront.api.State;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.round.Chain;
import org.isofront.pipeline.round.Learned;
import org.isofront.pipeline.round.Scope;
import org.isofront.pipeline.round.Watch;

/**
 * Trains the rounds of a pipeline for one object, each on what the round before made of cases that
 * it had not seen.
 */
public record Trainer(List<Chain> chains, TrainingSet set, Watch watch) {
  /** What the rounds so far made of one case. */
  record Seen(ScalarMap logOdds, List<Normalisation> normalisations) {}

  /** A trained round, and its out-of-fold results if they were needed. */
  record Trainee(Learned learned, List<Seen> results) {}

  public List<State> train(Scope input) {
    Anatomy anatomy = input.get("anatomy", () -> Anatomy.of(set, watch.target()));
    List<State> rounds = new ArrayList<>();
    List<Seen> seen = List.of();
    Scope memo = input;
    for (Chain chain : chains) {
      String name =
          "object "
              + watch.target().name()
              + (chains.size() > 1
                  ? ", round " + (rounds.size() + 1) + " of " + chains.size()
                  : "");
      boolean last = rounds.size() == chains.size() - 1;
      RoundTrainer trainer =
          new RoundTrainer(
              name,
              chain,
              anatomy,
              new Lessons(chain.settings(), set, watch.target(), anatomy, seen),
              watch);
      Scope before = memo;
      memo = memo.and(chain.key(Kind.PRIOR)).and(last);
      Trainee trainee = memo.get("round", () -> trainer.train(last, before));
      rounds.add(trainee.learned().state());
      // A network has seen every case, so its results would look better than a new scan's.
      seen = chain.fitsOnce() && !seen.isEmpty() ? seen : trainee.results();
    }
    return rounds;
  }
}
