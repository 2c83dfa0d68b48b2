package org.isofront.classifier.mixture;

import java.util.List;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.classifier.Samples;
import org.isofront.numerics.Columns;
import org.isofront.numerics.GaussianMixture;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Standardisation;
import org.osgi.service.component.annotations.Component;

/**
 * A generative classifier: one mixture of Gaussians for the object's standardised features and one
 * for the background's. Its log-odds are the log-likelihood ratio, so the labels are equally likely
 * beforehand.
 */
@Component
@About(
    id = "gaussian-mixture",
    summary = "The likelihood ratio of two Gaussian mixtures, best with a few features.",
    source =
        "Dempster, Laird and Rubin, Maximum Likelihood from Incomplete Data via the EM Algorithm, JRSS B 39, 1977")
public final class MixtureClassifier implements Classifier<MixtureClassifier.Settings> {
  private static final int VERSION = 1;

  /** Bounds the samples times the square of the number of features, which is the cost of a step. */
  private static final int MOST_PRODUCTS = 20_000_000;

  /** The classifier's parameters. */
  public record Settings(
      @Parameter(
              value = "3",
              min = 1,
              max = 32,
              help =
                  "The Gaussians per label. More fit a varied tissue better, and need more samples.")
          int components,
      @Parameter(
              value = "0.001",
              min = 1e-6,
              help =
                  "Is added to each variance of the standardised features. Higher gives broader densities.")
          double ridge,
      @Parameter(
              value = "5000",
              min = 10,
              help = "Higher learns from more samples of each label, more slowly.")
          int samples) {}

  @Override
  public State fit(Samples samples, Settings settings, Progress progress) {
    Standardisation standard = Standardisation.of(samples.columns());
    int features = samples.columns().length;
    int most = Math.min(settings.samples, Math.max(features, MOST_PRODUCTS / features / features));
    List<List<State>> bells =
        Parallel.map(
            2,
            label -> {
              progress.checkCancelled();
              float[][] columns =
                  standard.apply(
                      Columns.select(
                          samples.columns(), Columns.thin(samples.rowsOf(label == 1), most)));
              int components =
                  Math.clamp(columns[0].length / (2 * features + 2), 1, settings.components);
              return GaussianMixture.fit(columns, components, settings.ridge).bells().stream()
                  .map(bell ->
                      State.EMPTY
                          .with("peak", bell.logPeak())
                          .with("mean", bell.mean())
                          .with("factor", bell.factor()))
                  .toList();
            });
    return State.ofVersion(VERSION)
        .with("means", standard.means())
        .with("factors", standard.factors())
        .with("background", bells.get(0))
        .with("object", bells.get(1));
  }

  @Override
  public Predictor predictor(State state, Settings settings) {
    Standardisation standard =
        new Standardisation(state.atMost(VERSION).doubles("means"), state.doubles("factors"));
    GaussianMixture object = mixture(state.children("object"));
    GaussianMixture background = mixture(state.children("background"));
    return columns -> {
      float[][] features = standard.apply(columns);
      float[] logOdds = object.logDensity(features);
      float[] against = background.logDensity(features);
      for (int i = 0; i < logOdds.length; i++) {
        logOdds[i] = Math.clamp(logOdds[i] - against[i], -Logistic.SURE, Logistic.SURE);
      }
      return logOdds;
    };
  }

  private static GaussianMixture mixture(List<State> bells) {
    return new GaussianMixture(
        bells.stream()
            .map(bell ->
                new GaussianMixture.Bell(
                    bell.number("peak"), bell.doubles("mean"), bell.doubles("factor")))
            .toList());
  }
}
