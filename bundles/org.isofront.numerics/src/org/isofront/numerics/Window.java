package org.isofront.numerics;

import java.util.function.IntUnaryOperator;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;

/** A block of voxels around each voxel, as near to a cube in the world as the spacing allows. */
public record Window(int radiusX, int radiusY, int radiusZ) {
  /**
   * Returns the window whose side, counted in the finest spacing, is an odd number or the next
   * above.
   */
  public static Window of(Grid grid, int side) {
    IntUnaryOperator radius =
        axis ->
            (int)
                Math.min(
                    grid.size(axis) - 1,
                    side * grid.finestSpacing() / grid.spacing().get(axis) / 2);
    return new Window(radius.applyAsInt(0), radius.applyAsInt(1), radius.applyAsInt(2));
  }

  public int radius(int axis) {
    return axis == 0 ? radiusX : axis == 1 ? radiusY : radiusZ;
  }

  /** Returns the voxels of a grid that lie in the window of some voxel of a box. */
  public Box around(Box box, Grid grid) {
    return box.grow(this::radius).intersect(grid.bounds());
  }

  /**
   * Returns the mean over the part of each voxel's window that lies in the map, by running sums, at
   * a cost free of its size.
   */
  public ScalarMap mean(ScalarMap map) {
    Grid grid = map.grid();
    float[] values = map.values();
    for (int axis = 0; axis < 3; axis++) {
      if (radius(axis) > 0) {
        float[] means = new float[values.length];
        int run = grid.stride(axis);
        for (int start = 0; start < values.length; start += run * grid.size(axis)) {
          if (run == 1) {
            slide(values, means, start, grid.size(axis), radius(axis));
          } else {
            slideRuns(values, means, start, grid.size(axis), radius(axis), new float[run]);
          }
        }
        values = means;
      }
    }
    return new ScalarMap(grid, values);
  }

  private static void slide(float[] values, float[] means, int start, int length, int radius) {
    float sum = 0;
    for (int at = -radius; at < length; at++) {
      sum +=
          (at + radius < length ? values[start + at + radius] : 0)
              - (at > radius ? values[start + at - radius - 1] : 0);
      if (at >= 0) {
        means[start + at] = sum / count(at, length, radius);
      }
    }
  }

  private static void slideRuns(
      float[] values, float[] means, int start, int length, int radius, float[] sums) {
    int run = sums.length;
    for (int at = -radius; at < length; at++) {
      if (at + radius < length) {
        add(values, start + (at + radius) * run, 1, sums, 0, run);
      }
      if (at > radius) {
        add(values, start + (at - radius - 1) * run, -1, sums, 0, run);
      }
      if (at >= 0) {
        add(sums, 0, 1f / count(at, length, radius), means, start + at * run, run);
      }
    }
  }

  private static int count(int at, int length, int radius) {
    return Math.min(length - 1, at + radius) - Math.max(0, at - radius) + 1;
  }

  private static void add(
      float[] source, int from, float factor, float[] target, int at, int length) {
    for (int i = 0; i < length; i++) {
      target[at + i] += factor * source[from + i];
    }
  }
}
