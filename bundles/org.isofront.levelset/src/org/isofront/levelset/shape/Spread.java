package org.isofront.levelset.shape;

import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.isofront.image.Grid;
import org.isofront.image.Mask;

/** The volume, centroid and covariance of a region. */
public record Spread(double volume, double[] centre, RealMatrix covariance) {
  /**
   * Measures a mask that is not empty. Each voxel counts as a solid block, so the covariance is
   * never singular.
   */
  public static Spread of(Mask mask) {
    Grid grid = mask.grid();
    int dimensions = grid.dimensions();
    double[][] sums = new double[4][4];
    for (int row = 0; row < grid.ny() * grid.nz(); row++) {
      addRow(mask, row, sums);
    }
    double count = sums[3][3];
    double[] centre = new double[dimensions];
    double[][] covariance = new double[dimensions][dimensions];
    for (int a = 0; a < dimensions; a++) {
      centre[a] = sums[a][3] / count * grid.spacing().get(a);
      for (int b = 0; b <= a; b++) {
        double voxels =
            sums[b][a] / count
                - sums[a][3] * sums[b][3] / (count * count)
                + (a == b ? 1.0 / 12 : 0);
        covariance[a][b] = voxels * grid.spacing().get(a) * grid.spacing().get(b);
        covariance[b][a] = covariance[a][b];
      }
    }
    return new Spread(count * grid.voxelVolume(), centre, MatrixUtils.createRealMatrix(covariance));
  }

  /** Adds a row's products of (x, y, z, 1) to the upper triangle of a matrix. */
  private static void addRow(Mask mask, int row, double[][] sums) {
    int length = mask.grid().nx();
    long count = 0;
    double first = 0;
    double second = 0;
    for (int x = 0; x < length; x++) {
      if (mask.inside()[row * length + x]) {
        count++;
        first += x;
        second += (double) x * x;
      }
    }
    int slice = row / mask.grid().ny();
    double[] place = {0, row % mask.grid().ny(), slice, 1};
    sums[0][0] += second;
    for (int a = 1; a < 4; a++) {
      sums[0][a] += first * place[a];
      for (int b = a; b < 4; b++) {
        sums[a][b] += count * place[a] * place[b];
      }
    }
  }

  /** Returns the radius of the disc or ball that has a volume. */
  public static double radius(double volume, int dimensions) {
    return dimensions == 2 ? Math.sqrt(volume / Math.PI) : Math.cbrt(volume * 3 / (4 * Math.PI));
  }

  /** Returns the radius of the disc or ball of this volume. */
  public double radius() {
    return radius(volume, centre.length);
  }

  /** Returns the principal axes as the columns of a rotation, the longest first. */
  public RealMatrix axes() {
    RealMatrix axes = new EigenDecomposition(covariance).getV().copy();
    axes.setColumnVector(
        0,
        axes.getColumnVector(0)
            .mapMultiply(Math.signum(new LUDecomposition(axes).getDeterminant())));
    return axes;
  }

  /** Returns the symmetric map that takes a region of unit covariance to one of this. */
  RealMatrix root() {
    return new EigenDecomposition(covariance).getSquareRoot();
  }
}
