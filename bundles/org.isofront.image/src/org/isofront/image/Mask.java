package org.isofront.image;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** The voxels of one object. */
public record Mask(Grid grid, boolean[] inside) {
  public Mask {
    grid.checkLength(inside.length);
  }

  /** Hears of the voxels from one index up to another. */
  public interface RunVisitor {
    void visit(int from, int to);
  }

  /** Makes an empty mask. */
  public Mask(Grid grid) {
    this(grid, new boolean[grid.voxelCount()]);
  }

  /** Returns the mask of the voxels whose index passes a test. */
  public static Mask of(Grid grid, IntPredicate test) {
    boolean[] inside = new boolean[grid.voxelCount()];
    for (int i = 0; i < inside.length; i++) {
      inside[i] = test.test(i);
    }
    return new Mask(grid, inside);
  }

  public boolean get(int x, int y, int z) {
    return inside[grid.index(x, y, z)];
  }

  public int count() {
    int count = 0;
    for (boolean voxel : inside) {
      count += voxel ? 1 : 0;
    }
    return count;
  }

  /** Returns the index after the last of the voxels that follow one on the same side. */
  public int endOfRun(int from) {
    int same = Arrays.mismatch(inside, from, inside.length - 1, inside, from + 1, inside.length);
    return same < 0 ? inside.length : from + same + 1;
  }

  /** Visits the object as runs of consecutive voxels, in order. */
  public void forEachRun(RunVisitor visitor) {
    for (int from = 0, to; from < inside.length; from = to) {
      to = endOfRun(from);
      if (inside[from]) {
        visitor.visit(from, to);
      }
    }
  }

  public boolean isEmpty() {
    return inside.length == 0 || (!inside[0] && endOfRun(0) == inside.length);
  }

  /** Returns the volume, or in 2D the area, in the grid's unit. */
  public double volume() {
    return count() * grid.voxelVolume();
  }

  /** Returns the smallest box around the object. */
  public Box bounds() {
    int nx = grid.nx();
    boolean[] empty = new boolean[nx];
    Box found = Box.EMPTY;
    for (int row = 0; row < inside.length / nx; row++) {
      int first = Arrays.mismatch(inside, row * nx, (row + 1) * nx, empty, 0, nx);
      if (first >= 0) {
        int end = Math.max(first + 1, found.x1());
        while (!Arrays.equals(inside, row * nx + end, (row + 1) * nx, empty, end, nx)) {
          end++;
        }
        int y = row % grid.ny();
        int z = row / grid.ny();
        found = found.union(new Box(first, y, z, end, y + 1, z + 1));
      }
    }
    return found;
  }

  public Mask inverted() {
    boolean[] outside = new boolean[inside.length];
    for (int i = 0; i < outside.length; i++) {
      outside[i] = !inside[i];
    }
    return new Mask(grid, outside);
  }

  /** Returns Dice's overlap with a mask on the same grid; two empty masks give 1. */
  public double dice(Mask other) {
    long both = 0;
    for (int i = 0; i < inside.length; i++) {
      both += inside[i] && other.inside[i] ? 1 : 0;
    }
    long total = (long) count() + other.count();
    return total == 0 ? 1 : 2.0 * both / total;
  }

  /** Returns 1 inside and 0 outside. */
  public ScalarMap indicator() {
    ScalarMap map = new ScalarMap(grid);
    forEachRun((from, to) -> Arrays.fill(map.values(), from, to, 1));
    return map;
  }

  /** Returns the part within a box; what lies beyond this mask is outside. */
  public Mask crop(Box box) {
    if (box.equals(grid.bounds())) {
      return this;
    }
    Mask part = new Mask(grid.crop(box));
    grid.bounds().copy(inside, box, part.inside);
    return part;
  }

  /** Returns the indices of the object's voxels, in ascending order. */
  public int[] indices() {
    int[] indices = new int[count()];
    for (int i = 0, found = 0; found < indices.length; i++) {
      indices[found] = i;
      found += inside[i] ? 1 : 0;
    }
    return indices;
  }
}
