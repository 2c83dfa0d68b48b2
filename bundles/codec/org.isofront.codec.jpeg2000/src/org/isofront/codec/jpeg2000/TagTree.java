package org.isofront.codec.jpeg2000;

import org.jspecify.annotations.Nullable;

/** A grid of numbers coded through the minima of ever smaller squares (B.10.2). */
final class TagTree {
  private final int width;
  private final int[] lowerBounds;
  private final boolean[] known;
  private final @Nullable TagTree parent;

  TagTree(int width, int height) {
    this.width = width;
    lowerBounds = new int[width * height];
    known = new boolean[width * height];
    parent = width * height > 1 ? new TagTree((width + 1) / 2, (height + 1) / 2) : null;
  }

  /**
   * Reads just enough to return a cell's number if it is under a threshold, and else at least the
   * threshold.
   */
  int decode(StuffedBits bits, int cell, int threshold) {
    if (parent != null) {
      lowerBounds[cell] =
          Math.max(
              lowerBounds[cell],
              parent.decode(bits, cell / width / 2 * parent.width + cell % width / 2, threshold));
    }
    while (!known[cell] && lowerBounds[cell] < threshold) {
      known[cell] = bits.bit() == 1;
      lowerBounds[cell] += known[cell] ? 0 : 1;
    }
    return lowerBounds[cell];
  }
}
