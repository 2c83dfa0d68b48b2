package org.isofront.classifier.svm;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.classifier.Samples;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Parallel;
import org.osgi.service.component.annotations.Component;

/**
 * A support vector machine whose decision value B becomes the probability 1 / (1 + exp(e₁ B + e₂)),
 * as in (2.25) of the chapter. The sigmoid is fitted to decision values that were held back from
 * the machine.
 *
 * <p>Both labels have equal weight. So where each group of features has a machine of its own, their
 * log-odds add, as in (2.27), without counting a prior once for each. Histograms enter by their
 * square roots, which makes the linear kernel Bhattacharyya's; other features are standardised.
 */
@Component
@About(
    id = "svm",
    summary =
        "A support vector machine, linear or with a Gaussian kernel, with Platt's probabilities.",
    source =
        "Platt, Probabilistic Outputs for Support Vector Machines, Advances in Large Margin Classifiers, 1999")
public final class SupportVectorClassifier implements Classifier<SupportVectorClassifier.Settings> {
  private static final int VERSION = 1;
  private static final int FOLDS = 3;

  /** The shape of the boundary. */
  public enum Kernel {
    LINEAR,
    GAUSSIAN
  }

  /** The classifier's parameters. */
  public record Settings(
      @Parameter(
              value = "gaussian",
              help =
                  "A linear kernel gives a flat boundary, and is much faster; a Gaussian one lets it bend.")
          Kernel kernel,
      @Parameter(
              value = "1",
              min = 1e-6,
              max = 1e4,
              help =
                  "The cost of a sample within the margin. Higher fits the samples more closely.")
          double cost,
      @Parameter(
              value = "1",
              min = 0.01,
              help = "Higher gives a wider Gaussian kernel and a smoother boundary.")
          double width,
      @Parameter(
              value = "false",
              help = "If true, each group of features has its own machine, and their log-odds add.")
          boolean independent,
      @Parameter(
              value = "600",
              min = 2,
              max = 20_000,
              help = "Higher learns from more samples of each label, more slowly.")
          int samples) {}

  @Override
  public State fit(Samples all, Settings settings, Progress progress) {
    Samples samples =
        all.select(
            Stream.of(true, false)
                .flatMapToInt(
                    label -> IntStream.of(Columns.thin(all.rowsOf(label), settings.samples)))
                .toArray());
    List<List<FeatureGroup>> parts =
        settings.independent
            ? samples.groups().stream().map(List::of).toList()
            : List.of(samples.groups());
    List<State> experts = new ArrayList<>();
    int first = 0;
    for (List<FeatureGroup> groups : parts) {
      Embedding embedding = Embedding.of(groups, first, samples.columns());
      first += embedding.size();
      experts.add(
          expert(
                  new Samples(groups, embedding.apply(samples.columns()), samples.labels()),
                  settings,
                  progress)
              .with("embedding", embedding.state()));
    }
    return State.ofVersion(VERSION).with("experts", experts);
  }

  private static State expert(Samples samples, Settings settings, Progress progress) {
    boolean enough = Math.min(samples.rowsOf(true).length, samples.rowsOf(false).length) >= FOLDS;
    float[] decisions = new float[samples.count()];
    List<Machine> machines =
        Parallel.map(
            enough ? FOLDS + 1 : 1,
            run -> {
              progress.checkCancelled();
              Machine machine =
                  Machine.train(
                      samples.select(
                          IntStream.range(0, samples.count())
                              .filter(row -> row % FOLDS + 1 != run)
                              .toArray()),
                      settings);
              int[] held =
                  IntStream.range(0, samples.count())
                      .filter(row -> !enough || row % FOLDS + 1 == run)
                      .toArray();
              float[] values = machine.decide(Columns.select(samples.columns(), held));
              for (int i = 0; i < held.length; i++) {
                decisions[held[i]] = values[i];
              }
              return machine;
            });
    return machines.getFirst().calibrated(Platt.fit(decisions, samples)).state();
  }

  @Override
  public Predictor predictor(State state, Settings settings) {
    List<State> experts = state.atMost(VERSION).children("experts");
    List<Embedding> embeddings =
        experts.stream().map(expert -> Embedding.of(expert.child("embedding"))).toList();
    List<Machine> machines = experts.stream().map(Machine::of).toList();
    return columns -> {
      float[] logOdds = new float[columns[0].length];
      for (int k = 0; k < machines.size(); k++) {
        Kernels.addScaled(machines.get(k).decide(embeddings.get(k).apply(columns)), 1, logOdds);
      }
      return logOdds;
    };
  }
}
