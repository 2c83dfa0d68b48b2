package org.isofront.numerics;

import org.isofront.image.Grid;
import org.isofront.image.Mask;

/** The moments of a region's voxel indices, up to the second. Those of an empty region are 0. */
public final class SpatialMoments {
  /** The upper triangle of Σ p pᵀ, for p = (x, y, z, 1). */
  private final double[][] sums = new double[4][4];

  private SpatialMoments() {}

  public static SpatialMoments of(Mask region) {
    SpatialMoments moments = new SpatialMoments();
    for (int row = 0; row < region.grid().ny() * region.grid().nz(); row++) {
      moments.addRow(region, row);
    }
    return moments;
  }

  private void addRow(Mask region, int row) {
    int length = region.grid().nx();
    long count = 0;
    double first = 0;
    double second = 0;
    for (int x = 0; x < length; x++) {
      if (region.inside()[row * length + x]) {
        count++;
        first += x;
        second += (double) x * x;
      }
    }
    int slice = row / region.grid().ny();
    double[] place = {0, row % region.grid().ny(), slice, 1};
    sums[0][0] += second;
    for (int a = 1; a < 4; a++) {
      sums[0][a] += first * place[a];
      for (int b = a; b < 4; b++) {
        sums[a][b] += count * place[a] * place[b];
      }
    }
  }

  public int count() {
    return (int) sums[3][3];
  }

  public double mean(int axis) {
    return meanProduct(axis, 3);
  }

  public double covariance(int a, int b) {
    return meanProduct(a, b) - mean(a) * mean(b);
  }

  /**
   * Returns the covariance in a grid's dimensions and unit of length. Each voxel counts as a solid
   * block, whose side h adds h² / 12, so the matrix is never singular.
   */
  public double[][] solidCovariance(Grid grid) {
    double[][] matrix = new double[grid.dimensions()][grid.dimensions()];
    for (int a = 0; a < matrix.length; a++) {
      for (int b = 0; b <= a; b++) {
        matrix[a][b] =
            (covariance(a, b) + (a == b ? 1.0 / 12 : 0))
                * grid.spacing().get(a)
                * grid.spacing().get(b);
        matrix[b][a] = matrix[a][b];
      }
    }
    return matrix;
  }

  private double meanProduct(int a, int b) {
    return sums[Math.min(a, b)][Math.max(a, b)] / Math.max(1, count());
  }
}
