package org.isofront.numerics;

import java.util.Arrays;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * Moves maps between grids whose axes run the same way: crops, and coarser or finer versions of
 * them. Beyond the source, its border continues.
 */
public final class Resampling {
  private static final double EXACT = 1e-4;

  private Resampling() {}

  /**
   * Averages along the axes on which the target is coarser, and interpolates linearly along the
   * others.
   */
  public static ScalarMap linear(ScalarMap map, Grid target) {
    Grid source = map.grid();
    if (source.equals(target)) {
      return map;
    }
    Box covered = source.covering(target);
    if (!covered.isEmpty() && isCrop(source.crop(covered), target)) {
      return new ScalarMap(target, map.crop(covered).values());
    }
    Box needed = needed(source, target);
    ScalarMap part = needed.voxelCount() < source.voxelCount() / 2 ? map.crop(needed) : map;
    Grid from = part.grid();
    Vec3 start = from.voxel(target.origin());
    int[] sizes = {from.nx(), from.ny(), from.nz()};
    float[] values = part.values();
    // The pass along rows is the slow one, so it runs while the voxels are fewest.
    boolean shrinking = target.voxelCount() < from.voxelCount();
    for (int pass = 0; pass < 3; pass++) {
      int axis = shrinking ? 2 - pass : pass;
      double step = target.spacing().get(axis) / from.spacing().get(axis);
      boolean same =
          sizes[axis] == target.size(axis)
              && Math.abs(start.get(axis)) + Math.abs(step - 1) * sizes[axis] < EXACT;
      if (!same) {
        values = filter(start.get(axis), step, target.size(axis)).apply(values, sizes, axis);
      }
    }
    return new ScalarMap(target, values);
  }

  /** Returns the voxels of the target that lie mostly inside a mask. */
  public static Mask linear(Mask mask, Grid target) {
    return mask.grid().equals(target) ? mask : linear(mask.indicator(), target).above(0.5);
  }

  /** Gives each voxel the sign that prevails among the marks it covers, so no stroke is lost. */
  public static Marks prevailing(Marks marks, Grid target) {
    if (marks.grid().equals(target)) {
      return marks;
    }
    float[] mean = linear(Pointwise.values(marks.grid(), i -> marks.signs()[i]), target).values();
    Vec3 shares =
        Vec3.of(axis -> Math.min(1, marks.grid().spacing().get(axis) / target.spacing().get(axis)));
    // A mean near zero is a tie, unless it is all that one mark can give in so large a voxel.
    double tie = Math.min(EXACT, shares.x() * shares.y() * shares.z() / 2);
    return Pointwise.marks(target, i -> Math.abs(mean[i]) < tie ? 0 : (int) Math.signum(mean[i]));
  }

  /** Gives each voxel the value of the source's voxel that holds its centre. */
  public static ScalarMap nearest(ScalarMap map, Grid target) {
    Grid source = map.grid();
    if (source.equals(target)) {
      return map;
    }
    Vec3 start = source.voxel(target.origin());
    int[] sizes = {source.nx(), source.ny(), source.nz()};
    float[] values = map.values();
    for (int axis = 0; axis < 3; axis++) {
      double first = start.get(axis);
      double step = target.spacing().get(axis) / source.spacing().get(axis);
      int[] picks = new int[target.size(axis)];
      float[][] weights = new float[picks.length][];
      Arrays.setAll(picks, i -> (int) Math.round(first + i * step));
      Arrays.fill(weights, new float[] {1});
      values = new AxisFilter(picks, weights).apply(values, sizes, axis);
    }
    return new ScalarMap(target, values);
  }

  /** Returns the grid over the same block of the world whose spacing is nearest to a wanted one. */
  public static Grid withSpacing(Grid grid, Vec3 spacing) {
    Grid resized =
        grid.resized(axis -> {
          long size = Math.round(grid.size(axis) * grid.spacing().get(axis) / spacing.get(axis));
          return grid.size(axis) == 1 ? 1 : Math.clamp(size, 2, Integer.MAX_VALUE);
        });
    return resized.bounds().equals(grid.bounds()) ? grid : resized;
  }

  private static boolean isCrop(Grid part, Grid target) {
    return part.bounds().equals(target.bounds())
        && part.spacing().equals(target.spacing())
        && part.voxel(target.origin()).length() < EXACT;
  }

  private static Box needed(Grid source, Grid target) {
    Box covered = source.covering(target);
    return covered.isEmpty() ? source.bounds() : covered.grow(_ -> 1).intersect(source.bounds());
  }

  /**
   * Averages over a window of at least one voxel; over exactly one, that is linear interpolation.
   */
  private static AxisFilter filter(double start, double step, int size) {
    double width = Math.max(1, step);
    int[] firsts = new int[size];
    float[][] weights = new float[size][];
    for (int i = 0; i < size; i++) {
      double low = Math.rint((start + i * step + 0.5 - width / 2) / EXACT) * EXACT;
      firsts[i] = (int) Math.floor(low + EXACT / 2);
      weights[i] = new float[(int) Math.ceil(low + width - EXACT / 2) - firsts[i]];
      for (int k = 0; k < weights[i].length; k++) {
        weights[i][k] =
            (float)
                ((Math.min(low + width, firsts[i] + k + 1) - Math.max(low, firsts[i] + k)) / width);
      }
    }
    return new AxisFilter(firsts, weights);
  }
}
