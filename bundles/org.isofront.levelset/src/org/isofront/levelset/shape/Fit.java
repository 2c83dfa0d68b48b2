package org.isofront.levelset.shape;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.levelset.Band;

/**
 * A silhouette laid onto a front.
 *
 * @param shape the mean, varied by the deviations of its modes
 * @param scatter a point this near to the shape, in units of its size, is never taken for a stray
 *     one
 */
public record Fit(
    Silhouette mean, double[] deviations, Silhouette shape, Pose pose, double scatter) {
  /** The scatter at which the fit is all but a plain least-squares one. */
  static final double TRUSTING = 0.4;

  private static final int POINTS = 1200;
  private static final int ITERATIONS = 25;
  private static final double NEGLIGIBLE_CHANGE = 5e-4;
  private static final double MOST_DEVIATIONS = 3;

  /** Fits the outline of a true mask, if it has one, taking none of it as stray or hidden. */
  public static Optional<Fit> seek(Silhouette mean, Mask mask) {
    return PoseSearch.of(mean, frontOf(mask), TRUSTING);
  }

  static Front frontOf(Mask mask) {
    return new Band(mask, new Marks(mask.grid())).front();
  }

  /** Returns this fit moved on to a front, whose inside is as large as a ball of some radius. */
  Fit following(FrontPoints front, double radius) {
    return refined(Outline.of(front, POINTS), radius, deviations.length, ITERATIONS);
  }

  /** Takes at most so many Gauss–Newton steps in the pose and the first modes. */
  Fit refined(Outline outline, double radius, int modes, int steps) {
    Fit fit = this;
    for (int i = 0; i < steps; i++) {
      double[] step = new Residuals(fit, outline, modes).step();
      double[] varied = fit.deviations.clone();
      for (int k = 0; k < modes; k++) {
        varied[k] =
            Math.clamp(
                varied[k] + step[step.length - modes + k], -MOST_DEVIATIONS, MOST_DEVIATIONS);
      }
      fit =
          new Fit(
              mean,
              varied,
              modes == 0 ? fit.shape : mean.varied(varied),
              fit.pose.moved(step).sizedWithin(radius / 2, 2 * radius),
              scatter);
      if (Arrays.stream(step, 0, step.length - modes)
          .allMatch(change -> Math.abs(change) < NEGLIGIBLE_CHANGE)) {
        break;
      }
    }
    return fit;
  }

  /**
   * Returns the root mean square distance from a mask's outline to this fit, in units of its size.
   */
  public double misfit(Mask mask) {
    Outline outline = Outline.of(frontOf(mask).points(), POINTS);
    return Math.sqrt(new Residuals(this, outline, 0).mean(distance -> distance * distance));
  }

  /** Integrates a function of the depth over where this fit and a mask, not empty, differ. */
  double mismatch(Mask mask, DoubleUnaryOperator cost) {
    Grid grid = mask.grid();
    Box box = grid.around(mask.bounds(), pose.size());
    double[] point = new double[grid.dimensions()];
    double[] scratch = new double[point.length];
    double sum = 0;
    for (int i = 0; i < box.voxelCount(); i++) {
      int[] place = {
        box.x0() + i % box.size(0),
        box.y0() + i / box.size(0) % box.size(1),
        box.z0() + i / box.size(0) / box.size(1)
      };
      Arrays.setAll(point, axis -> place[axis] * grid.spacing().get(axis));
      double depth = depth(point, scratch);
      sum += depth > 0 == mask.get(place[0], place[1], place[2]) ? 0 : cost.applyAsDouble(depth);
    }
    return sum * grid.voxelVolume();
  }

  /** Returns the silhouette's depth at a point of the image, in its own unit. */
  double depth(double[] point, double[] scratch) {
    pose.toOwn(point, scratch);
    return shape.depth(scratch);
  }
}
