package org.isofront.pipeline.seeding;

import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Geodesics;
import org.isofront.numerics.Otsu;
import org.isofront.numerics.Quantiles;

/**
 * How much a voxel may differ from the seeds and still be like them. Otsu's threshold would part
 * the body from the padding or air around it. So padding is left out, and a lower threshold is
 * taken if the region that it joins to the seeds is stable: it hardly grows with the threshold
 * (after Matas and others, 2002).
 */
final class Tolerance {
  private static final int LEVELS = 40;
  private static final double STEP = 1.12;

  /**
   * A region is stable if its side grows by less than this share between this many levels below and
   * above.
   */
  private static final double STABLE = 0.08;

  private static final int SPAN = 3;

  /** Smaller regions are stable by chance, and larger ones are much the same as Otsu's. */
  private static final int LEAST_SIDE = 10;

  private static final double MOST_SHARE = 0.6;

  private static final double FLAT = 1e-4;
  private static final double BLURRED_VOXELS = 4;

  private Tolerance() {}

  static double of(ScalarMap difference, Mask seeds) {
    double highest = withoutPadding(difference);
    int dimensions = seeds.grid().dimensions();
    double[] volumes = volumes(Geodesics.pass(seeds, difference.values()), highest);
    double least = Math.max(Math.pow(LEAST_SIDE, dimensions), 2.0 * seeds.count());
    int best = -1;
    double leastGrowth = STABLE;
    for (int level = SPAN;
        level + SPAN < LEVELS && volumes[level] < MOST_SHARE * volumes[LEVELS - 1];
        level++) {
      double growth = Math.log(volumes[level + SPAN] / volumes[level - SPAN]) / dimensions;
      if (volumes[level - SPAN] >= least && growth < leastGrowth) {
        leastGrowth = growth;
        best = level;
      }
    }
    return best < 0 ? highest : highest * Math.pow(STEP, best + 1 - LEVELS);
  }

  /**
   * Where the unlike voxels are mostly padding, parts the others, on a scale that spreads out small
   * differences.
   */
  private static double withoutPadding(ScalarMap difference) {
    float[] values = difference.values();
    double plain = Otsu.threshold(values);
    Quantiles unlike = Quantiles.of(Columns.select(values, difference.above(plain).indices()));
    float typical = unlike.median();
    if (unlike.at(0.6) - unlike.at(0.4) > FLAT * typical) {
      return plain;
    }
    Mask padding = Mask.of(difference.grid(), i -> Math.abs(values[i] - typical) <= FLAT * typical);
    int[] content =
        DistanceTransform.to(padding)
            .above(BLURRED_VOXELS * difference.grid().finestSpacing())
            .indices();
    return content.length == 0
        ? plain
        : Math.pow(Otsu.threshold(Columns.roots(Columns.select(values, content))), 2);
  }

  /** Returns the region's size at each of the levels, which rise in equal ratios to the highest. */
  private static double[] volumes(ScalarMap passes, double highest) {
    double[] volumes = new double[LEVELS];
    for (float pass : passes.values()) {
      if (pass <= highest) {
        volumes[
            (int) Math.max(0, LEVELS - 1 + Math.ceil(Math.log(pass / highest) / Math.log(STEP)))]++;
      }
    }
    for (int level = 1; level < LEVELS; level++) {
      volumes[level] += volumes[level - 1];
    }
    return volumes;
  }
}
