package org.isofront.pipeline.round;

import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Regions;
import org.isofront.pipeline.RoundSettings;

/**
 * Where a round works, and how finely.
 *
 * @param spacing in the anatomical frame
 * @param margin around the previous round's result, in the grid's unit; if it is infinite, the
 *     region stays as it was
 */
public record Framing(Vec3 spacing, double margin) {
  /** With a detail of n, the object is at least n / 16 voxels thick. */
  private static final double REGION_PER_THICKNESS = 16;

  private static final double DETAIL_OF_VOLUMES = 0.7;

  /** The region holds the result, and what adjoins it with higher log-odds than these. */
  private static final float UNLIKELY = -2;

  /**
   * Returns the spacing that a round's settings ask for, which is never finer than the image's own.
   */
  public static Vec3 spacing(
      RoundSettings settings, Vec3 own, int dimensions, double regionSide, double objectThickness) {
    double detail = settings.detail().orElse(Double.POSITIVE_INFINITY);
    double across = settings.across().orElse(detail / REGION_PER_THICKNESS);
    double side =
        settings
            .resolution()
            .orElse(
                Math.min(
                    regionSide / (dimensions == 2 ? 1 : DETAIL_OF_VOLUMES) / detail,
                    Double.isInfinite(objectThickness)
                        ? objectThickness
                        : objectThickness / across));
    return Vec3.of(axis -> Math.max(side, own.get(axis)));
  }

  /**
   * Returns the voxels of an image around what a round found, or around its best guess if it found
   * nothing.
   */
  public static Box around(ScalarMap previous, double margin, Grid image) {
    if (Double.isInfinite(margin)) {
      return image.covering(previous.grid());
    }
    float best = Float.NEGATIVE_INFINITY;
    for (float value : previous.values()) {
      best = Math.max(best, value);
    }
    Mask likely = previous.above(best > 0 ? 0 : Math.nextDown(best));
    Box found =
        Regions.of(previous.above(Math.min(UNLIKELY, best - 1)), Regions.Connectivity.FACES)
            .touching(likely)
            .bounds();
    return image.covering(previous.grid().crop(previous.grid().around(found, margin)));
  }

  /** Returns the geometric mean of the sides of the box around a mask, in its unit. */
  public static double extent(Mask mask) {
    Box box = mask.bounds();
    return Math.pow(box.voxelCount() * mask.grid().voxelVolume(), 1.0 / mask.grid().dimensions());
  }
}
