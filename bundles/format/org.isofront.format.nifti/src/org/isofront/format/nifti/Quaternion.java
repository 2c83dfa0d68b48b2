package org.isofront.format.nifti;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.isofront.image.Mat3;
import org.isofront.image.Vec3;

/**
 * The rotation of a qform: the last three parts of a unit quaternion whose first is not negative.
 */
record Quaternion(double b, double c, double d) {
  /** Below this, the square of the first part is the rounding of three floats. */
  private static final double HALF_TURN = 1e-7;

  /** Returns the quaternion of a rotation, starting from its largest part for accuracy. */
  static Quaternion of(Mat3 rotation) {
    double[] r = rotation.rowMajor();
    double[][] products = {
      {1 + r[0] + r[4] + r[8], r[7] - r[5], r[2] - r[6], r[3] - r[1]},
      {r[7] - r[5], 1 + r[0] - r[4] - r[8], r[1] + r[3], r[2] + r[6]},
      {r[2] - r[6], r[1] + r[3], 1 - r[0] + r[4] - r[8], r[5] + r[7]},
      {r[3] - r[1], r[2] + r[6], r[5] + r[7], 1 - r[0] - r[4] + r[8]}
    };
    int largest =
        IntStream.range(0, 4)
            .boxed()
            .max(Comparator.comparingDouble(i -> products[i][i]))
            .orElseThrow();
    double[] row = products[largest];
    double scale = Math.copySign(0.5 / Math.sqrt(row[largest]), row[0]);
    return new Quaternion(row[1] * scale, row[2] * scale, row[3] * scale);
  }

  Mat3 rotation() {
    Vec3 given = new Vec3(b, c, d);
    double rest = 1 - given.dot(given);
    double a = rest < HALF_TURN ? 0 : Math.sqrt(rest);
    Vec3 axis = a == 0 ? given.unit() : given;
    return Mat3.ofColumns(column -> {
      Vec3 unit = Mat3.IDENTITY.column(column);
      Vec3 turn = axis.cross(unit).times(2);
      return unit.plus(turn.times(a)).plus(axis.cross(turn));
    });
  }
}
