package org.isofront.numerics;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;

/** A grid cut into tiles of about 32,000 voxels, the unit in which features are computed. */
public final class Tiling {
  private static final int VOXELS = 1 << 15;

  private final Grid grid;
  private final int[] sides = new int[3];
  private final int[] counts = new int[3];

  /** Halves the longest side in the world until a tile is small enough. */
  public Tiling(Grid grid) {
    this.grid = grid;
    Arrays.setAll(sides, grid::size);
    while ((long) sides[0] * sides[1] * sides[2] > VOXELS) {
      int longest =
          IntStream.range(0, 3)
              .filter(axis -> sides[axis] > 3)
              .boxed()
              .max(
                  Comparator.comparingDouble(
                      axis -> sides[axis] * grid.spacing().get(axis) * (axis == 0 ? 0.7 : 1)))
              .orElseThrow();
      sides[longest] = Math.ceilDiv(sides[longest], 2);
    }
    Arrays.setAll(counts, axis -> Math.ceilDiv(grid.size(axis), sides[axis]));
  }

  public int count() {
    return counts[0] * counts[1] * counts[2];
  }

  /** Returns the number of the tile that holds a voxel. */
  public int tileOf(int x, int y, int z) {
    return x / sides[0] + counts[0] * (y / sides[1] + counts[1] * (z / sides[2]));
  }

  public Box box(int tile) {
    int[] place = {tile % counts[0], tile / counts[0] % counts[1], tile / counts[0] / counts[1]};
    return Box.of(
        axis -> place[axis] * sides[axis],
        axis -> Math.min(grid.size(axis), (place[axis] + 1) * sides[axis]));
  }

  /** Returns the numbers of the tiles that share a voxel with a box. */
  public int[] touching(Box box) {
    return IntStream.range(0, count())
        .filter(tile -> !box(tile).intersect(box).isEmpty())
        .toArray();
  }
}
