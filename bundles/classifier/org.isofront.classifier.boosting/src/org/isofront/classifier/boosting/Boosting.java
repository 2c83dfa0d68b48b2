package org.isofront.classifier.boosting;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.classifier.Samples;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Logistic;
import org.osgi.service.component.annotations.Component;

/**
 * Gradient-boosted trees under the logistic loss (Friedman, 2001), with Newton steps at the leaves.
 * Trees grow best leaf first, on histograms of binned features. Each sees a random share of the
 * features, and samples drawn by the size of their gradient (Ibragimov and Gusev, 2019).
 */
@Component
@About(
    id = "boosting",
    summary = "Gradient-boosted decision trees: accurate with many features of mixed kinds.",
    source = "Friedman, Greedy function approximation: a gradient boosting machine, 2001")
public final class Boosting implements Classifier<Boosting.Settings> {
  private static final int VERSION = 1;

  /** The size of the ensemble, and how it is held back from overfitting. */
  public record Settings(
      @Parameter(
              value = "100",
              min = 1,
              max = 10_000,
              help = "More trees fit better, and take longer to train and to apply.")
          int trees,
      @Parameter(
              value = "32",
              min = 2,
              max = 32,
              help = "More leaves let a tree combine more features.")
          int leaves,
      @Parameter(
              value = "0.15",
              min = 0.001,
              max = 1,
              help = "A higher rate needs fewer trees, and generalises less well.")
          double rate,
      @Parameter(
              value = "0.2",
              min = 0.001,
              max = 1,
              help =
                  "The share of the features that a tree sees; higher is slower, and relies on fewer of them.")
          double featureShare,
      @Parameter(
              value = "10",
              min = 0.001,
              help = "Higher shrinks leaves that rest on few samples.")
          double penalty) {}

  @Override
  public State fit(Samples samples, Settings settings, Progress progress) {
    BinnedFeatures bins = new BinnedFeatures(samples.columns());
    SplittableRandom random = new SplittableRandom(samples.count());
    double intercept = Logistic.logit(samples.rowsOf(true).length / (double) samples.count());
    float[] scores = Columns.constant(samples.count(), (float) intercept);
    List<Tree> trees = new ArrayList<>();
    while (trees.size() < settings.trees()) {
      progress.checkCancelled();
      progress.report("boosting", trees.size() / (double) settings.trees());
      Tree tree =
          new TreeGrower(bins, Gradients.draw(scores, samples.labels(), random), settings, random)
              .grow();
      Tree.addAll(List.of(tree), samples.columns(), scores);
      trees.add(tree);
    }
    return State.ofVersion(VERSION)
        .with("intercept", intercept)
        .with("trees", trees.stream().map(Tree::state).toList());
  }

  @Override
  public Predictor predictor(State state, Settings settings) {
    float intercept = (float) state.atMost(VERSION).number("intercept");
    List<Tree> trees = state.children("trees").stream().map(Tree::of).toList();
    return columns -> {
      float[] scores = Columns.constant(columns[0].length, intercept);
      Tree.addAll(trees, columns, scores);
      return scores;
    };
  }
}
