package org.isofront.classifier.logistic;

import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.classifier.Samples;
import org.isofront.numerics.Columns;
import org.isofront.numerics.LogisticLoss;
import org.isofront.numerics.Standardisation;
import org.osgi.service.component.annotations.Component;

/**
 * Logistic regression on standardised features, with a quadratic penalty on all weights but the
 * intercept.
 *
 * <p>With a kernel expansion, the features are joined by exp(−‖f − c‖² / (width² · number of
 * features)) for some training samples c of both labels, which makes it a generalised linear model
 * with a curved boundary.
 */
@Component
@About(
    id = "logistic",
    summary = "Logistic regression, linear in the features or in a kernel expansion of them.",
    source = "McCullagh and Nelder, Generalized Linear Models, 1983")
public final class LogisticRegression implements Classifier<LogisticRegression.Settings> {
  private static final int VERSION = 1;

  /** The classifier's parameters. */
  public record Settings(
      @Parameter(
              value = "0.0001",
              min = 0,
              help = "Higher gives smaller weights and less certain log-odds.")
          double penalty,
      @Parameter(
              value = "0",
              min = 0,
              max = 2000,
              help =
                  "The number of Gaussian kernels. With none the boundary is flat; more let it bend.")
          int kernels,
      @Parameter(
              value = "1",
              unit = "standard deviations",
              min = 0.01,
              help = "Higher gives wider kernels and a smoother boundary.")
          double width,
      @Parameter(value = "20000", min = 10, help = "Higher learns from more samples, more slowly.")
          int samples) {}

  @Override
  public State fit(Samples all, Settings settings, Progress progress) {
    Samples samples = all.thinned(settings.samples);
    Standardisation standard = Standardisation.of(samples.columns());
    float[][] features = standard.apply(samples.columns());
    int[] chosen =
        IntStream.concat(
                IntStream.of(Columns.thin(samples.rowsOf(true), Math.ceilDiv(settings.kernels, 2))),
                IntStream.of(Columns.thin(samples.rowsOf(false), settings.kernels / 2)))
            .toArray();
    float[][] centres = Columns.select(features, chosen);
    float[][] columns =
        Columns.beside(expanded(features, centres, settings), Columns.constant(samples.count(), 1));
    double[] weights =
        LogisticLoss.mean(columns, samples.targets(1, 0))
            .minimise(settings.penalty, progress::checkCancelled);
    return State.ofVersion(VERSION)
        .with("means", standard.means())
        .with("factors", standard.factors())
        .with("centres", Columns.concatenate(List.of(centres)))
        .with("weights", weights);
  }

  @Override
  public Predictor predictor(State state, Settings settings) {
    Standardisation standard =
        new Standardisation(state.atMost(VERSION).doubles("means"), state.doubles("factors"));
    float[][] centres = Columns.split(state.floats("centres"), standard.means().length);
    double[] weights = state.doubles("weights");
    return columns ->
        Columns.affine(
            expanded(standard.apply(columns), centres, settings), weights, columns[0].length);
  }

  private static float[][] expanded(float[][] features, float[][] centres, Settings settings) {
    double gamma = 1 / (settings.width * settings.width * features.length);
    return Columns.beside(
        features,
        IntStream.range(0, centres[0].length)
            .mapToObj(c -> Columns.gaussianKernel(features, centres, c, gamma))
            .toArray(float[][]::new));
  }
}
