package org.isofront.model.regioncompetition;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.isofront.image.Mask;
import org.isofront.levelset.Moments;

/** A region's intensities as a Gaussian with independent channels. */
record Normal(float[][] channels, Moments moments) {
  /**
   * Two regions are compared as if this share of their contrast were added noise, so that the
   * voxels which the outline cuts do not all go to the broader one.
   */
  private static final double PARTIAL_VOLUME = 0.25;

  private static final double LEAST_VARIANCE = 1e-6;

  static Normal of(float[][] channels, Mask region) {
    Moments moments = new Moments(channels);
    region.forEachRun((from, to) -> moments.add(from, to, 1));
    return new Normal(channels, moments);
  }

  /** Returns the negative log-likelihood of the region's own voxels, up to a constant for each. */
  double codeLength() {
    return IntStream.range(0, channels.length)
        .mapToDouble(c -> moments.count() * Math.log(moments.variance(c) + LEAST_VARIANCE) / 2)
        .sum();
  }

  /** Returns the log-likelihood ratio of this region to a rival, by voxel. */
  IntToDoubleFunction against(Normal rival) {
    IntToDoubleFunction sum = _ -> 0;
    for (int c = 0; c < channels.length; c++) {
      float[] values = channels[c];
      double mean = moments.mean(c);
      double otherMean = rival.moments.mean(c);
      double added = Math.pow(PARTIAL_VOLUME * (mean - otherMean), 2) + LEAST_VARIANCE;
      double variance = moments.variance(c) + added;
      double otherVariance = rival.moments.variance(c) + added;
      double offset = Math.log(otherVariance / variance);
      IntToDoubleFunction earlier = sum;
      sum =
          voxel -> {
            double own = values[voxel] - mean;
            double other = values[voxel] - otherMean;
            return earlier.applyAsDouble(voxel)
                + (offset + other * other / otherVariance - own * own / variance) / 2;
          };
    }
    return sum;
  }
}
