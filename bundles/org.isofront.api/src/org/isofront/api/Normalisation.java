package org.isofront.api;

import org.isofront.image.ScalarMap;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Quantiles;

/**
 * The linear map that takes a channel's mean to 0 and its standard deviation to 1, so that type,
 * scale and offset change nothing. The extreme thousandth at each end is left out, and so is a
 * value that fills a tenth of the image, as padding does.
 */
public record Normalisation(double centre, double spread) {

  private static final double PADDING_SHARE = 0.1;
  private static final int QUANTILES = 500;
  private static final int VOXELS_PER_TASK = 1 << 14;

  /** In an image that is flat but for a few voxels, the farthest lies this many deviations out. */
  private static final double FARTHEST = 2.5;

  public static Normalisation of(ScalarMap channel) {
    Quantiles all = Quantiles.of(channel.values());
    Quantiles content = all.withoutMode(PADDING_SHARE);
    double[] values = new double[QUANTILES];
    double sum = 0;
    for (int i = 0; i < QUANTILES; i++) {
      values[i] = content.at((i + 0.5) / QUANTILES);
      sum += values[i];
    }
    double mean = sum / QUANTILES;
    double squares = 0;
    for (double value : values) {
      squares += (value - mean) * (value - mean);
    }
    double spread = Math.sqrt(squares / QUANTILES);
    if (values[0] < values[QUANTILES - 1] && Double.isFinite(spread)) {
      return new Normalisation(mean, spread);
    }
    double reach = 0;
    for (float value : channel.values()) {
      reach = Float.isFinite(value) ? Math.max(reach, Math.abs(value - all.median())) : reach;
    }
    return new Normalisation(all.median(), reach > 0 ? reach / FARTHEST : 1);
  }

  /** Returns the normalised map, in which a value that is not finite has become 0. */
  public ScalarMap apply(ScalarMap channel) {
    float[] from = channel.values();
    float[] to = new float[from.length];
    float shift = (float) centre;
    float factor = (float) (1 / spread);
    Parallel.ranges(
        to.length,
        VOXELS_PER_TASK,
        (first, end) -> {
          for (int i = first; i < end; i++) {
            to[i] = Float.isFinite(from[i]) ? (from[i] - shift) * factor : 0;
          }
        });
    return new ScalarMap(channel.grid(), to);
  }
}
