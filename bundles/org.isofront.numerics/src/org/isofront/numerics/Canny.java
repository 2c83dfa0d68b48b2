package org.isofront.numerics;

import java.util.List;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * Canny's edges (1986) in 2D and 3D: the voxels at which the smoothed gradient is longest along its
 * own direction, and which are joined to a strong one by others at least half as strong. Each voxel
 * takes the channel with the longest gradient.
 *
 * <p>Strong is three times the median gradient, which stands for noise, and at least a quarter of
 * the steepest edges.
 */
public final class Canny {
  private static final double ABOVE_MEDIAN = 3;
  private static final double SHARE_OF_STEEPEST = 0.25;
  private static final double STEEPEST = 0.999;
  private static final double WEAK = 0.5;

  /** Gradients of normalised channels below this are rounding. */
  private static final double FLAT = 1e-5;

  private Canny() {}

  /**
   * Finds the edges of some normalised channels.
   *
   * @param sigma the smoothing, in the grid's unit
   * @param threshold multiplies both thresholds
   */
  public static Mask edges(List<ScalarMap> channels, double sigma, double threshold) {
    Gradient gradient = longest(channels, sigma);
    ScalarMap length = gradient.length();
    Quantiles quantiles = Quantiles.of(length.values());
    double strong =
        threshold
            * Math.max(
                ABOVE_MEDIAN * quantiles.median(), SHARE_OF_STEEPEST * quantiles.at(STEEPEST));
    double weak = Math.max(WEAK * strong, FLAT / length.grid().finestSpacing());
    Mask ridges =
        Pointwise.mask(
            length.grid(), i -> length.values()[i] > weak && isRidge(gradient, length, i));
    return Regions.of(ridges, Regions.Connectivity.CORNERS).touching(length.above(strong));
  }

  private static Gradient longest(List<ScalarMap> channels, double sigma) {
    Gradient best = Gradient.of(Gaussian.smooth(channels.getFirst(), sigma));
    for (ScalarMap channel : channels.subList(1, channels.size())) {
      Gradient next = Gradient.of(Gaussian.smooth(channel, sigma));
      float[] held = best.length().values();
      float[] offered = next.length().values();
      for (int axis = 0; axis < best.parts().size(); axis++) {
        float[] kept = best.parts().get(axis).values();
        float[] part = next.parts().get(axis).values();
        for (int i = 0; i < kept.length; i++) {
          kept[i] = offered[i] > held[i] ? part[i] : kept[i];
        }
      }
    }
    return best;
  }

  /**
   * Compares a voxel with the places one voxel away along its gradient. Of two equal ones, that on
   * the bright side wins.
   */
  private static boolean isRidge(Gradient gradient, ScalarMap length, int voxel) {
    Grid grid = length.grid();
    Vec3 step =
        Vec3.of(axis ->
                axis < gradient.parts().size()
                    ? gradient.parts().get(axis).values()[voxel] / grid.spacing().get(axis)
                    : 0)
            .unit();
    Vec3 here = Vec3.of(axis -> grid.coordinate(voxel, axis));
    Vec3 ahead = here.plus(step);
    Vec3 behind = here.minus(step);
    float own = length.values()[voxel] * (1 + 1e-5f);
    return own > length.interpolate(ahead.x(), ahead.y(), ahead.z()) * (1 + 2e-5f)
        && own >= length.interpolate(behind.x(), behind.y(), behind.z());
  }
}
