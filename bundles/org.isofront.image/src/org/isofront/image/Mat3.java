package org.isofront.image;

import java.util.function.IntFunction;

/** A 3 x 3 matrix, by its columns. As a direction, the columns are an image's axes in the world. */
public record Mat3(Vec3 x, Vec3 y, Vec3 z) {
  public static final Mat3 IDENTITY =
      new Mat3(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

  public static Mat3 ofColumns(IntFunction<Vec3> column) {
    return new Mat3(column.apply(0), column.apply(1), column.apply(2));
  }

  public Vec3 column(int axis) {
    return switch (axis) {
      case 0 -> x;
      case 1 -> y;
      default -> z;
    };
  }

  public Vec3 times(Vec3 vector) {
    return x.times(vector.x()).plus(y.times(vector.y())).plus(z.times(vector.z()));
  }

  public double determinant() {
    return x.dot(y.cross(z));
  }

  /** Returns the vector that this matrix takes to the given one. */
  public Vec3 solve(Vec3 image) {
    return new Vec3(image.dot(y.cross(z)), image.dot(z.cross(x)), image.dot(x.cross(y)))
        .times(1 / determinant());
  }

  /** Returns the nine entries, row by row. */
  public double[] rowMajor() {
    return new double[] {x.x(), y.x(), z.x(), x.y(), y.y(), z.y(), x.z(), y.z(), z.z()};
  }
}
