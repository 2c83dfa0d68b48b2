package org.isofront.feature.previous;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.SpatialMoments;

/**
 * A voxel's place relative to the centre and the second moments of a region, and that region's
 * size.
 */
final class ObjectFrame implements FeatureSource {
  private final int dimensions;
  private final double[] centre = new double[3];
  private final double[] spreads = new double[3];
  private final double[][] precision;
  private final float size;

  /** Takes the region in which a map is positive. */
  ObjectFrame(ScalarMap distance) {
    Grid grid = distance.grid();
    dimensions = grid.dimensions();
    SpatialMoments moments = SpatialMoments.of(distance.above(0));
    Arrays.setAll(centre, moments::mean);
    RealMatrix covariance = MatrixUtils.createRealIdentityMatrix(3).scalarMultiply(0.25);
    for (int a = 0; a < 3; a++) {
      for (int b = 0; b < 3; b++) {
        covariance.addToEntry(a, b, moments.covariance(a, b));
      }
    }
    Arrays.setAll(spreads, axis -> Math.sqrt(covariance.getEntry(axis, axis)));
    precision = MatrixUtils.inverse(covariance).getData();
    size = (float) Math.pow(Math.max(1, moments.count()), 1.0 / dimensions);
  }

  @Override
  public List<FeatureGroup> groups() {
    return List.of(
        new FeatureGroup(
            "object frame",
            Stream.of("size", "radius", "beyond the ellipse", "x", "y", "z")
                .limit(3 + dimensions)
                .map(name -> "object " + name)
                .toList()));
  }

  @Override
  public void read(Voxels voxels, float[][] columns) {
    Arrays.fill(columns[0], size);
    double[] offset = new double[3];
    for (int i = 0; i < voxels.count(); i++) {
      double square = 0;
      for (int a = 0; a < dimensions; a++) {
        offset[a] = voxels.along(a)[i] - centre[a];
        columns[3 + a][i] = (float) (offset[a] / spreads[a]);
        for (int b = 0; b <= a; b++) {
          square += (a == b ? 1 : 2) * precision[a][b] * offset[a] * offset[b];
        }
      }
      // A solid ellipsoid's surface lies at a squared Mahalanobis distance of its dimension plus 2.
      columns[1][i] = (float) Math.sqrt(Math.max(0, square) / (dimensions + 2));
      columns[2][i] = (columns[1][i] - 1) * size;
    }
  }
}
