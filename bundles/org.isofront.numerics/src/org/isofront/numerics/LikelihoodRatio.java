package org.isofront.numerics;

import java.util.List;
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

  /**
   * Returns the object's probability by a voxel's values alone. The channels are not independent,
   * so their sum is damped.
   */
  public static ScalarMap probability(List<ScalarMap> channels, int[] object, int[] background) {
    float[] sums = new float[channels.getFirst().values().length];
    for (ScalarMap channel : channels) {
      float[] values = channel.values();
      LikelihoodRatio ratio =
          new LikelihoodRatio(Columns.select(values, object), Columns.select(values, background));
      for (int i = 0; i < sums.length; i++) {
        sums[i] += ratio.at(values[i]);
      }
    }
    double damping = Math.sqrt(channels.size());
    return new ScalarMap(channels.getFirst().grid(), sums)
        .map(sum -> Logistic.sigmoid(sum / damping));
  }
}
