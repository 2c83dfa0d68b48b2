package org.isofront.numerics;

import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;

/**
 * Parzen's estimate of a density on the line, with a Gaussian kernel, as a table. A floor keeps its
 * logarithm finite, and beyond the table it keeps its last value.
 *
 * @param logDensities at evenly spaced values from the least to the most
 */
public record KernelDensity(double least, double most, float[] logDensities) {
  private static final int KNOTS = 256;

  /** The share of an even density over the table that is mixed in. */
  private static final double FLOOR = 1e-3;

  /**
   * Estimates the density of some values. Two estimates that are to be compared should share their
   * range.
   *
   * @param widening multiplies the bandwidth of Silverman's rule
   */
  public static KernelDensity of(float[] values, double least, double most, double widening) {
    return withBandwidth(values, least, most, widening * bandwidth(values));
  }

  /** Estimates the density of some values with a kernel of a given standard deviation. */
  public static KernelDensity withBandwidth(
      float[] values, double least, double most, double bandwidth) {
    double step = Math.max(most - least, Float.MIN_NORMAL * KNOTS) / (KNOTS - 1);
    ScalarMap shares = new ScalarMap(Grid.ofPixels(KNOTS, 1, 1));
    int[] counts = new int[KNOTS];
    for (float value : values) {
      counts[Math.clamp(Math.round((value - least) / step), 0, KNOTS - 1)]++;
    }
    for (int knot = 0; knot < KNOTS; knot++) {
      shares.values()[knot] = (float) counts[knot] / Math.max(1, values.length);
    }
    ScalarMap smooth = Gaussian.smooth(shares, Math.clamp(bandwidth / step, 1, KNOTS));
    return new KernelDensity(
        least,
        least + step * (KNOTS - 1),
        smooth.map(share -> Math.log((Math.max(0, share) + FLOOR / KNOTS) / step)).values());
  }

  private static double bandwidth(float[] values) {
    double factor = Standardisation.of(new float[][] {values}).factors()[0];
    Quantiles quantiles = Quantiles.of(values);
    double spread =
        Math.min(factor > 0 ? 1 / factor : 0, (quantiles.at(0.75) - quantiles.at(0.25)) / 1.34);
    return 0.9 * spread * Math.pow(Math.max(1, values.length), -0.2);
  }

  public float logDensity(float value) {
    double place =
        value > least
            ? Math.min(1, (value - least) / (most - least)) * (logDensities.length - 1)
            : 0;
    int knot = Math.min((int) place, logDensities.length - 2);
    return logDensities[knot]
        + (float) (place - knot) * (logDensities[knot + 1] - logDensities[knot]);
  }
}
