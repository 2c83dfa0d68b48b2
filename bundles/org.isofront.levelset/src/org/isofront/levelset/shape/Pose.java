package org.isofront.levelset.shape;

import java.util.Arrays;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/** The affine map x = centre + axes · u, from a silhouette's own coordinates u into an image. */
public final class Pose {
  private final double[] centre;
  private final RealMatrix axes;
  private final double[][] inverse;
  private final double size;

  public Pose(double[] centre, RealMatrix axes) {
    this.centre = centre;
    this.axes = axes;
    LUDecomposition factors = new LUDecomposition(axes, 0);
    inverse = factors.getSolver().getInverse().getData();
    size = Math.pow(Math.abs(factors.getDeterminant()), 1.0 / centre.length);
  }

  /**
   * Returns the pose that gives one region the centroid and covariance of another, turning it
   * between the two.
   */
  static Pose matching(Spread own, RealMatrix turn, Spread target) {
    return centred(
        own,
        target.root().multiply(turn).multiply(MatrixUtils.inverse(own.root())),
        target.centre());
  }

  /**
   * Returns the similarity that turns a region, gives it a size and puts its centroid at a place.
   */
  static Pose similar(Spread own, RealMatrix turn, double size, double[] place) {
    return centred(own, turn.scalarMultiply(size), place);
  }

  private static Pose centred(Spread own, RealMatrix axes, double[] place) {
    return new Pose(
        new ArrayRealVector(place)
            .subtract(axes.operate(new ArrayRealVector(own.centre())))
            .toArray(),
        axes);
  }

  /** Returns the length in the image of the silhouette's unit: |det|^(1/d). */
  public double size() {
    return size;
  }

  double centre(int axis) {
    return centre[axis];
  }

  public double[] toImage(double[] own) {
    double[] point = axes.operate(own);
    Arrays.setAll(point, axis -> point[axis] + centre[axis]);
    return point;
  }

  /** Writes a point of the image in the silhouette's coordinates. */
  void toOwn(double[] point, double[] own) {
    for (int a = 0; a < own.length; a++) {
      own[a] = 0;
      for (int b = 0; b < own.length; b++) {
        own[a] += inverse[a][b] * (point[b] - centre[b]);
      }
    }
  }

  /**
   * Returns a gradient, given in the silhouette's coordinates, along one axis of the image and per
   * {@link #size}.
   */
  double slope(double[] gradient, int axis) {
    double sum = 0;
    for (int a = 0; a < gradient.length; a++) {
      sum += gradient[a] * inverse[a][axis];
    }
    return sum * size;
  }

  /** Returns how far the map is from a similarity, as a symmetric matrix of relative stretches. */
  RealMatrix strain() {
    return axes.multiply(axes.transpose())
        .scalarMultiply(1 / (size * size))
        .subtract(MatrixUtils.createRealIdentityMatrix(centre.length))
        .scalarMultiply(0.5);
  }

  /**
   * Returns this pose after the image's points move by B (x − centre) + size · b, for the rows of
   * (B | b) laid end to end.
   */
  Pose moved(double[] change) {
    int dimensions = centre.length;
    RealMatrix deformation = MatrixUtils.createRealIdentityMatrix(dimensions);
    double[] shifted = new double[dimensions];
    for (int a = 0; a < dimensions; a++) {
      for (int b = 0; b < dimensions; b++) {
        deformation.addToEntry(a, b, change[a * (dimensions + 1) + b]);
      }
      shifted[a] = centre[a] + size * change[a * (dimensions + 1) + dimensions];
    }
    return new Pose(shifted, deformation.multiply(axes));
  }

  /** Returns this pose, scaled if need be to a size within bounds. */
  Pose sizedWithin(double least, double most) {
    return size >= least && size <= most
        ? this
        : new Pose(centre, axes.scalarMultiply(Math.clamp(size, least, most) / size));
  }
}
