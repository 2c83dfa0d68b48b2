package org.isofront.api.feature;

import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Resampling;

/**
 * Some voxels that lie close together.
 *
 * @param box a small box that holds them all
 */
public record Voxels(Grid grid, Box box, int[] x, int[] y, int[] z) {
  /** Returns the voxels with the given indices. */
  public static Voxels of(Grid grid, int[] indices) {
    int[][] coordinates = new int[3][indices.length];
    int[] least = {grid.nx(), grid.ny(), grid.nz()};
    int[] most = new int[3];
    for (int i = 0; i < indices.length; i++) {
      int row = indices[i] / grid.nx();
      coordinates[0][i] = indices[i] - row * grid.nx();
      coordinates[1][i] = row % grid.ny();
      coordinates[2][i] = row / grid.ny();
      for (int axis = 0; axis < 3; axis++) {
        least[axis] = Math.min(least[axis], coordinates[axis][i]);
        most[axis] = Math.max(most[axis], coordinates[axis][i]);
      }
    }
    return new Voxels(
        grid,
        Box.of(axis -> least[axis], axis -> most[axis] + 1),
        coordinates[0],
        coordinates[1],
        coordinates[2]);
  }

  public int count() {
    return x.length;
  }

  /** Returns the voxels' coordinates along an axis. */
  public int[] along(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  /**
   * Returns the index of the voxel of another grid that is nearest to each voxel.
   *
   * @param other has the same axes, and may be a crop or coarser; its border continues outward
   * @param offset moves the voxels first, along the grid's axes and in its unit
   */
  public int[] nearestIn(Grid other, Vec3 offset) {
    Vec3 start = other.voxel(grid.origin());
    int[][] steps = new int[3][];
    for (int axis = 0; axis < 3; axis++) {
      double[] places =
          places(other, axis, start.get(axis) + offset.get(axis) / other.spacing().get(axis));
      steps[axis] = new int[places.length];
      for (int i = 0; i < places.length; i++) {
        steps[axis][i] = ((int) (places[i] + 0.4999)) * other.stride(axis);
      }
    }
    return sum(steps[0], steps[1], steps[2]);
  }

  /** Reads a map at the places that {@link #nearestIn} gave. */
  public static void gather(ScalarMap map, int[] places, float[] column) {
    float[] values = map.values();
    for (int i = 0; i < places.length; i++) {
      column[i] = values[places[i]];
    }
  }

  /** Subtracts a map's values at the places that {@link #nearestIn} gave. */
  public static void subtract(ScalarMap map, int[] places, float[] column) {
    float[] values = map.values();
    for (int i = 0; i < places.length; i++) {
      column[i] -= values[places[i]];
    }
  }

  /** Reads a map, which may be a crop or coarser, at each voxel, interpolating linearly. */
  public void sample(ScalarMap map, float[] column) {
    Grid other = map.grid();
    if (other.spacing().equals(grid.spacing())) {
      gather(map, nearestIn(other, Vec3.ZERO), column);
      return;
    }
    ScalarMap fine = Resampling.linear(map, grid.crop(box));
    gather(fine, nearestIn(fine.grid(), Vec3.ZERO), column);
  }

  private double[] places(Grid other, int axis, double start) {
    double step = grid.spacing().get(axis) / other.spacing().get(axis);
    double[] places = new double[box.size(axis)];
    for (int i = 0; i < places.length; i++) {
      places[i] = Math.clamp(start + (box.start(axis) + i) * step, 0, other.size(axis) - 1);
    }
    return places;
  }

  private int[] sum(int[] alongX, int[] alongY, int[] alongZ) {
    int[] indices = new int[count()];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = alongX[x[i] - box.x0()] + alongY[y[i] - box.y0()] + alongZ[z[i] - box.z0()];
    }
    return indices;
  }
}
