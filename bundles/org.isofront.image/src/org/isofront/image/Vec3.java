package org.isofront.image;

import java.util.function.IntToDoubleFunction;

/** A point or direction, or one number per axis. */
public record Vec3(double x, double y, double z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);
  public static final Vec3 ONES = new Vec3(1, 1, 1);

  /** Returns the vector whose components a function gives for the axes 0, 1 and 2. */
  public static Vec3 of(IntToDoubleFunction component) {
    return new Vec3(
        component.applyAsDouble(0), component.applyAsDouble(1), component.applyAsDouble(2));
  }

  public double get(int axis) {
    return switch (axis) {
      case 0 -> x;
      case 1 -> y;
      default -> z;
    };
  }

  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  public Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  /** Returns the unit vector in this direction, or zero for zero. */
  public Vec3 unit() {
    double length = length();
    return length == 0 ? this : times(1 / length);
  }

  @Override
  public String toString() {
    return "(" + Numbers.brief(x) + ", " + Numbers.brief(y) + ", " + Numbers.brief(z) + ")";
  }
}
