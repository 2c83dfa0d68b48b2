package org.isofront.numerics;

import java.util.Arrays;
import org.isofront.image.Grid;

/**
 * The steps from a voxel to its 4 or 6 neighbours. Direction 2a leads down axis a, and 2a + 1 up
 * it. A step across the image's border is zero, so a front meets the border at a right angle and
 * costs nothing along it.
 */
public final class Faces {
  private final byte[] borders;
  private final int[][] steps;

  public Faces(Grid grid) {
    int directions = 2 * grid.dimensions();
    borders = new byte[grid.voxelCount()];
    steps = new int[1 << directions][directions];
    for (int direction = 0; direction < directions; direction++) {
      int stride = grid.stride(direction / 2);
      int block = stride * grid.size(direction / 2);
      boolean up = direction % 2 == 1;
      for (int start = 0; start < borders.length; start += block) {
        mark(up ? start + block - stride : start, stride, 1 << direction);
      }
      for (int border = 0; border < steps.length; border++) {
        steps[border][direction] = (~border >> direction & 1) * (up ? stride : -stride);
      }
    }
  }

  private void mark(int start, int length, int bit) {
    for (int voxel = start; voxel < start + length; voxel++) {
      borders[voxel] |= (byte) bit;
    }
  }

  public int[] of(int voxel) {
    return steps[borders[voxel]];
  }

  /** Returns the directions in which a voxel has no neighbour, as bits. */
  public int border(int voxel) {
    return borders[voxel];
  }

  /**
   * Returns for each {@link #border} the steps to the faces, followed by the sums of two on
   * different axes.
   */
  public int[][] withDiagonals() {
    int directions = steps[0].length;
    int[][] all = new int[steps.length][];
    for (int border = 0; border < all.length; border++) {
      all[border] = Arrays.copyOf(steps[border], directions * directions / 2);
      int next = directions;
      for (int a = 0; a < directions; a++) {
        for (int b = a / 2 * 2 + 2; b < directions; b++) {
          all[border][next++] = steps[border][a] + steps[border][b];
        }
      }
    }
    return all;
  }
}
