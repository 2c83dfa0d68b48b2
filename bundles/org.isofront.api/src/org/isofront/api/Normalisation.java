package org.isofront.api;

import org.isofront.image.ScalarMap;
import org.isofront.numerics.Quantiles;

/**
 * The linear map that takes a channel's median to 0 and its robust spread to 1, so that type, scale
 * and offset change nothing. A value that fills a tenth of the image, as padding does, is left out.
 */
public record Normalisation(double centre, double spread) {
  /** The 10th and 90th percentiles of a normal distribution lie this many deviations apart. */
  private static final double DECILE_RANGE = 2.563;

  private static final double PADDING_SHARE = 0.1;

  public static Normalisation of(ScalarMap channel) {
    Quantiles all = Quantiles.of(channel.values());
    Quantiles content = all.withoutMode(PADDING_SHARE);
    double spread = ((double) content.at(0.9) - content.at(0.1)) / DECILE_RANGE;
    if (spread > 0 && Double.isFinite(spread)) {
      return new Normalisation(content.median(), spread);
    }
    double reach = 0;
    for (float value : channel.values()) {
      reach = Float.isFinite(value) ? Math.max(reach, Math.abs(value - all.median())) : reach;
    }
    return new Normalisation(all.median(), reach > 0 ? reach / DECILE_RANGE : 1);
  }

  /** Returns the normalised map, in which a value that is not finite has become the median. */
  public ScalarMap apply(ScalarMap channel) {
    float[] from = channel.values();
    float[] to = new float[from.length];
    float shift = (float) centre;
    float factor = (float) (1 / spread);
    for (int i = 0; i < to.length; i++) {
      to[i] = Float.isFinite(from[i]) ? (from[i] - shift) * factor : 0;
    }
    return new ScalarMap(channel.grid(), to);
  }
}
