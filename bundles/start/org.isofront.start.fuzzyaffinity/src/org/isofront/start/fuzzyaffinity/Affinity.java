package org.isofront.start.fuzzyaffinity;

import java.util.stream.IntStream;
import org.isofront.api.Scan;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Quantiles;

/**
 * How much two neighbours belong together: exp(−(m² + d²) / 2), where m is their mean's distance
 * from the object's and d is half their difference, both in the object's standard deviations.
 * Channels are averaged.
 */
final class Affinity {
  /** A few seeds understate the object's spread, so it is at least this share of the image's. */
  private static final double LEAST_DEVIATION = 0.15;

  private final float[][] scores;

  Affinity(Scan scan, Mask sample, double blur) {
    int[] voxels =
        IntStream.range(0, sample.inside().length).filter(i -> sample.inside()[i]).toArray();
    scores = new float[scan.channelCount()][];
    for (int c = 0; c < scores.length; c++) {
      ScalarMap smooth = Gaussian.smooth(scan.channel(c), blur);
      Quantiles object = Quantiles.of(Columns.select(scan.channel(c).values(), voxels));
      double mean = object.median();
      double deviation = Math.max(LEAST_DEVIATION, (object.at(0.84) - object.at(0.16)) / 2);
      scores[c] = smooth.map(value -> (value - mean) / deviation).values();
    }
  }

  double between(int one, int other) {
    double squares = 0;
    for (float[] score : scores) {
      // m² + d² = ((a + b)² + (a − b)²) / 4
      squares += (score[one] * score[one] + score[other] * score[other]) / 2;
    }
    return Math.exp(-squares / (2 * scores.length));
  }
}
