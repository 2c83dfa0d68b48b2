package org.isofront.levelset;

import org.isofront.image.Grid;

/** A number for each voxel of a scan's grid. Several threads may ask at once. */
public interface VoxelFunction {
  float at(int voxel);

  /** Interpolates linearly at a point in voxel indices; the border continues outward. */
  default float interpolate(Grid grid, double x, double y, double z) {
    double column = Math.clamp(x, 0, grid.nx() - 1);
    double row = Math.clamp(y, 0, grid.ny() - 1);
    double slice = Math.clamp(z, 0, grid.nz() - 1);
    double sum = 0;
    for (int corner = 0; corner < 1 << grid.dimensions(); corner++) {
      int i = (int) column + (corner & 1);
      int j = (int) row + (corner >> 1 & 1);
      int k = (int) slice + (corner >> 2);
      double share =
          (1 - Math.abs(column - i)) * (1 - Math.abs(row - j)) * (1 - Math.abs(slice - k));
      sum += share > 0 ? share * at(grid.index(i, j, k)) : 0;
    }
    return (float) sum;
  }
}
