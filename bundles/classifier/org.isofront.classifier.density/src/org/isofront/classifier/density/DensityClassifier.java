package org.isofront.classifier.density;

import java.util.List;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.classifier.Samples;
import org.isofront.numerics.Columns;
import org.isofront.numerics.KernelDensity;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Quantiles;
import org.osgi.service.component.annotations.Component;

/**
 * A generative classifier: a Parzen density of each feature under each label. The features count as
 * independent, so their log-likelihood ratios add, and the labels are equally likely beforehand.
 */
@Component
@About(
    id = "kernel-density",
    summary = "The likelihood ratio of kernel density estimates, one for each feature and label.",
    source =
        "Parzen, On Estimation of a Probability Density Function and Mode, Annals of Mathematical Statistics 33, 1962")
public final class DensityClassifier implements Classifier<DensityClassifier.Settings> {
  private static final int VERSION = 1;

  /**
   * The table of a density leaves out this share of the samples at each end, and adds this share of
   * its range.
   */
  private static final double OUTLIERS = 0.001;

  private static final double MARGIN = 0.1;

  /** The classifier's parameters. */
  public record Settings(
      @Parameter(
              value = "1",
              min = 0.01,
              max = 100,
              help =
                  "Multiplies the bandwidth of Silverman's rule. Higher gives smoother densities.")
          double bandwidth) {}

  @Override
  public State fit(Samples samples, Settings settings, Progress progress) {
    int[] object = samples.rowsOf(true);
    int[] background = samples.rowsOf(false);
    return State.ofVersion(VERSION)
        .with(
            "features",
            Parallel.map(
                samples.columns().length,
                k -> {
                  progress.checkCancelled();
                  return ratio(
                      Columns.select(samples.columns()[k], object),
                      Columns.select(samples.columns()[k], background),
                      settings.bandwidth);
                }));
  }

  private static State ratio(float[] object, float[] background, double bandwidth) {
    Quantiles inside = Quantiles.of(object);
    Quantiles outside = Quantiles.of(background);
    double least = Math.min(inside.at(OUTLIERS), outside.at(OUTLIERS));
    double most = Math.max(inside.at(1 - OUTLIERS), outside.at(1 - OUTLIERS));
    double margin = most > least ? MARGIN * (most - least) : 1;
    KernelDensity density = KernelDensity.of(object, least - margin, most + margin, bandwidth);
    float[] ratio = density.logDensities().clone();
    Kernels.addScaled(
        KernelDensity.of(background, least - margin, most + margin, bandwidth).logDensities(),
        -1,
        ratio);
    return State.EMPTY
        .with("least", density.least())
        .with("most", density.most())
        .with("ratio", ratio);
  }

  @Override
  public Predictor predictor(State state, Settings settings) {
    List<KernelDensity> ratios =
        state.atMost(VERSION).children("features").stream()
            .map(feature ->
                new KernelDensity(
                    feature.number("least"), feature.number("most"), feature.floats("ratio")))
            .toList();
    return columns -> {
      float[] logOdds = new float[columns[0].length];
      for (int k = 0; k < columns.length; k++) {
        KernelDensity ratio = ratios.get(k);
        for (int i = 0; i < logOdds.length; i++) {
          logOdds[i] += ratio.logDensity(columns[k][i]);
        }
      }
      return logOdds;
    };
  }
}
