package org.isofront.image;

import java.util.function.IntUnaryOperator;

/** A block of voxel indices, from the first corner up to but not including the second. */
public record Box(int x0, int y0, int z0, int x1, int y1, int z1) {
  public static final Box EMPTY = new Box(0, 0, 0, 0, 0, 0);

  /** Returns the box whose ends two functions give for the axes 0, 1 and 2. */
  public static Box of(IntUnaryOperator start, IntUnaryOperator end) {
    return new Box(
        start.applyAsInt(0),
        start.applyAsInt(1),
        start.applyAsInt(2),
        end.applyAsInt(0),
        end.applyAsInt(1),
        end.applyAsInt(2));
  }

  public static Box ofVoxel(int x, int y, int z) {
    return new Box(x, y, z, x + 1, y + 1, z + 1);
  }

  public int start(int axis) {
    return switch (axis) {
      case 0 -> x0;
      case 1 -> y0;
      default -> z0;
    };
  }

  public int end(int axis) {
    return switch (axis) {
      case 0 -> x1;
      case 1 -> y1;
      default -> z1;
    };
  }

  public int size(int axis) {
    return Math.max(0, end(axis) - start(axis));
  }

  public int voxelCount() {
    return size(0) * size(1) * size(2);
  }

  public boolean isEmpty() {
    return x1 <= x0 || y1 <= y0 || z1 <= z0;
  }

  public boolean contains(int x, int y, int z) {
    return x >= x0 && x < x1 && y >= y0 && y < y1 && z >= z0 && z < z1;
  }

  /** Returns the place of a voxel in an array that holds this box alone. */
  public int index(int x, int y, int z) {
    return x - x0 + (x1 - x0) * (y - y0 + (y1 - y0) * (z - z0));
  }

  public Box intersect(Box other) {
    Box common = of(a -> Math.max(start(a), other.start(a)), a -> Math.min(end(a), other.end(a)));
    return common.isEmpty() ? EMPTY : common;
  }

  /** Returns the smallest box that holds both. */
  public Box union(Box other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    return of(a -> Math.min(start(a), other.start(a)), a -> Math.max(end(a), other.end(a)));
  }

  /** Returns this box with a margin, in voxels per axis, on both sides. */
  public Box grow(IntUnaryOperator margin) {
    return of(a -> start(a) - margin.applyAsInt(a), a -> end(a) + margin.applyAsInt(a));
  }

  /** Returns this box in the indices of a crop to the outer one. */
  public Box relativeTo(Box outer) {
    return of(a -> start(a) - outer.start(a), a -> end(a) - outer.start(a));
  }

  /**
   * Copies the voxels that this box shares with another between two arrays of one primitive type.
   *
   * @param source holds this box
   * @param target holds the other box
   */
  public void copy(Object source, Box other, Object target) {
    Box common = intersect(other);
    for (int z = common.z0; z < common.z1; z++) {
      for (int y = common.y0; y < common.y1; y++) {
        System.arraycopy(
            source, index(common.x0, y, z), target, other.index(common.x0, y, z), common.size(0));
      }
    }
  }
}
