package org.isofront.classifier.forest;

import java.util.List;
import java.util.SplittableRandom;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.classifier.Samples;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Parallel;
import org.osgi.service.component.annotations.Component;

/**
 * Breiman's random forest: each tree grows on a bootstrap sample, and at each node takes the best
 * split by Gini's impurity among a random few of the features. The probability is the mean over the
 * trees of the object's share in the leaf.
 *
 * <p>Departs from the paper by trying thresholds at 63 quantiles of each feature only, and by a
 * least size of leaves.
 */
@Component
@About(
    id = "forest",
    summary = "A random forest, which needs little tuning on any features.",
    source = "Breiman, Random Forests, Machine Learning 45, 2001")
public final class RandomForest implements Classifier<RandomForest.Settings> {
  private static final int VERSION = 1;

  /** The classifier's parameters. */
  public record Settings(
      @Parameter(
              value = "40",
              min = 1,
              max = 2000,
              help = "More trees give smoother probabilities, more slowly.")
          int trees,
      @Parameter(
              value = "14",
              min = 1,
              max = 40,
              help = "Deeper trees follow the samples more closely.")
          int depth,
      @Parameter(
              value = "3",
              unit = "samples",
              min = 1,
              help = "The least size of a leaf. Higher gives coarser trees.")
          int leaf,
      @Parameter(value = "50000", min = 10, help = "Higher learns from more samples, more slowly.")
          int samples,
      @Parameter(value = "1", help = "Another seed gives other random draws.") int seed) {}

  @Override
  public State fit(Samples all, Settings settings, Progress progress) {
    Grower.Table table = Grower.Table.of(all.thinned(settings.samples));
    return State.ofVersion(VERSION)
        .with(
            "trees",
            Parallel.map(
                settings.trees,
                tree -> {
                  progress.checkCancelled();
                  return new Grower(
                          table,
                          settings,
                          new SplittableRandom((long) settings.seed << Integer.SIZE | tree))
                      .grow()
                      .state();
                }));
  }

  @Override
  public Predictor predictor(State state, Settings settings) {
    List<Tree> trees = state.atMost(VERSION).children("trees").stream().map(Tree::of).toList();
    return columns -> {
      float[] votes = new float[columns[0].length];
      trees.forEach(tree -> tree.vote(columns, votes));
      // A quarter of a vote for each label keeps the log-odds finite.
      for (int i = 0; i < votes.length; i++) {
        votes[i] = (float) Logistic.logit((votes[i] + 0.25) / (trees.size() + 0.5));
      }
      return votes;
    };
  }
}
