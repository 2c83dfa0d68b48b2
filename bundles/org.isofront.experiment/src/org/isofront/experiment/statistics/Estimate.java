package org.isofront.experiment.statistics;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A mean with its 95% interval, by the percentile bootstrap (Efron, 1979). What is undefined is
 * NaN.
 */
public record Estimate(double mean, double low, double high) {
  private static final int RESAMPLES = 10_000;
  private static final int LEAST_RESAMPLES = 1000;
  private static final int DRAWS = 2_000_000;

  /**
   * Takes independent values. The resampling is seeded, so the same values give the same interval.
   */
  public static Estimate of(double[] values) {
    double mean = Arrays.stream(values).average().orElse(Double.NaN);
    if (values.length < 2) {
      return new Estimate(mean, Double.NaN, Double.NaN);
    }
    SplittableRandom random = new SplittableRandom(1);
    double[] means = new double[Math.clamp(DRAWS / values.length, LEAST_RESAMPLES, RESAMPLES)];
    for (int resample = 0; resample < means.length; resample++) {
      for (int draw = 0; draw < values.length; draw++) {
        means[resample] += values[random.nextInt(values.length)] / values.length;
      }
    }
    return new Estimate(mean, Quartiles.quantile(means, 0.025), Quartiles.quantile(means, 0.975));
  }
}
