package org.isofront.numerics;

import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;

/**
 * The log of the ratio of two densities of a normalised value, each a smoothed histogram of
 * samples.
 */
public final class LikelihoodRatio {
  private static final int BINS = 120;
  private static final float LEAST = -4;
  private static final float BINS_PER_UNIT = 12;
  private static final double BANDWIDTH_BINS = 2;

  /** Added to both densities, so that a value that neither has seen says nothing. */
  private static final double FLOOR = 1e-3;

  private final float[] ratios = new float[BINS];

  /** Takes samples of both kinds, on a scale on which they differ by about 1. */
  public LikelihoodRatio(float[] object, float[] background) {
    float[] own = density(object);
    float[] other = density(background);
    for (int bin = 0; bin < BINS; bin++) {
      ratios[bin] = (float) Math.log((own[bin] + FLOOR) / (other[bin] + FLOOR));
    }
  }

  public float at(float value) {
    return ratios[bin(value)];
  }

  private static float[] density(float[] values) {
    ScalarMap histogram = new ScalarMap(Grid.ofPixels(BINS, 1, 1));
    for (float value : values) {
      histogram.values()[bin(value)]++;
    }
    return Gaussian.smooth(
            histogram.map(count -> count / Math.max(1, values.length)), BANDWIDTH_BINS)
        .values();
  }

  private static int bin(float value) {
    return Math.max(0, Math.min(BINS - 1, (int) ((value - LEAST) * BINS_PER_UNIT)));
  }
}
