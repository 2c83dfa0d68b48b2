package org.isofront.feature.histogram;

import org.isofront.image.ScalarMap;
import org.isofront.numerics.Quantiles;

/**
 * The bins of a histogram. A value is shared between the two nearest, in proportion to its
 * nearness.
 *
 * @param knots their centres, in rising order
 */
record Bins(float[] knots) {
  private static final double OUTLIERS = 0.002;

  /**
   * Puts each centre halfway between where even widths and even counts would, so that rare and
   * common values both have bins.
   */
  static Bins of(ScalarMap channel, int count) {
    Quantiles quantiles = Quantiles.of(channel.values());
    float least = quantiles.at(OUTLIERS);
    float range = quantiles.at(1 - OUTLIERS) > least ? quantiles.at(1 - OUTLIERS) - least : 1;
    float[] knots = new float[count];
    for (int bin = 0; bin < count; bin++) {
      float share = bin / (count - 1f);
      knots[bin] =
          (least + share * range + quantiles.at(Math.clamp(share, OUTLIERS, 1 - OUTLIERS))) / 2;
    }
    return new Bins(knots);
  }

  /** Returns each value's share in each bin. */
  float[][] shares(float[] values) {
    float[][] shares = new float[knots.length][values.length];
    for (int i = 0; i < values.length; i++) {
      int below = 0;
      for (int bin = 1; bin < knots.length - 1; bin++) {
        below += values[i] > knots[bin] ? 1 : 0;
      }
      float above =
          Math.clamp(
              (values[i] - knots[below])
                  / Math.max(Float.MIN_NORMAL, knots[below + 1] - knots[below]),
              0,
              1);
      shares[below][i] = 1 - above;
      shares[below + 1][i] = above;
    }
    return shares;
  }
}
