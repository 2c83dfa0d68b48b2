package org.isofront.levelset.shape;

import java.util.Arrays;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.numerics.SpatialMoments;

/** The volume, centroid and covariance of a region. */
public record Spread(double volume, double[] centre, RealMatrix covariance) {
  /**
   * Measures a mask that is not empty. Each voxel counts as a solid block, so the covariance is
   * never singular.
   */
  public static Spread of(Mask mask) {
    Grid grid = mask.grid();
    SpatialMoments moments = SpatialMoments.of(mask);
    double[] centre = new double[grid.dimensions()];
    Arrays.setAll(centre, axis -> moments.mean(axis) * grid.spacing().get(axis));
    return new Spread(
        moments.count() * grid.voxelVolume(),
        centre,
        MatrixUtils.createRealMatrix(moments.solidCovariance(grid)));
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
