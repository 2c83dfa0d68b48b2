package org.isofront.pipeline.round;

import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.Reorientation;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Resampling;

/**
 * Moves maps between an image's grid and a round's working grid, which is a crop of it, perhaps
 * coarser, in the anatomical frame.
 */
public final class Transfer {
  private Transfer() {}

  public static ScalarMap move(ScalarMap map, Grid target) {
    Grid inOwnOrder = inOrderOf(map.grid(), target);
    return new ScalarMap(
        target,
        Reorientation.toward(inOwnOrder, target.direction())
            .apply(Resampling.linear(map, inOwnOrder))
            .values());
  }

  public static Mask move(Mask mask, Grid target) {
    Reorientation order = Reorientation.toward(mask.grid(), target.direction());
    return sameVoxels(mask.grid(), target)
        ? new Mask(target, order.apply(mask).inside())
        : move(mask.indicator(), target).above(0.499);
  }

  /**
   * Gives each voxel the sign that prevails among the marks that it covers, so that no stroke is
   * lost.
   */
  public static Marks move(Marks marks, Grid target) {
    return marks.grid().equals(target)
        ? marks
        : signs(
            move(values(Resampling.prevailing(marks, inOrderOf(marks.grid(), target))), target));
  }

  public static ScalarMap values(Marks marks) {
    return Pointwise.values(marks.grid(), i -> marks.signs()[i]);
  }

  public static Marks signs(ScalarMap map) {
    float[] values = map.values();
    return Pointwise.marks(
        map.grid(),
        i ->
            values[i] > 1e-5
                ? Marks.OBJECT
                : values[i] < -1e-5 ? Marks.BACKGROUND : Marks.UNMARKED);
  }

  /** Returns whether two grids that cover the same block of the world cut it alike. */
  public static boolean sameVoxels(Grid one, Grid other) {
    return inOrderOf(other, one).bounds().equals(other.bounds());
  }

  private static Grid inOrderOf(Grid model, Grid grid) {
    return Reorientation.toward(grid, model.direction()).target();
  }
}
