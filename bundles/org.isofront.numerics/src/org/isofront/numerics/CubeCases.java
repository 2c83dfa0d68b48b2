package org.isofront.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The polygons that part a cube's inside corners from its others, for each of the 256 cases.
 *
 * <p>Bit a of a corner's number is its place along axis a, and the edge from corner c up axis a has
 * the number 3c + a. On each face every run of inside corners is cut off by itself. Two cubes thus
 * agree on the face that they share, and the surface has no gaps.
 */
final class CubeCases {
  private static final int EDGE_NUMBERS = 24;
  private static final int[][][] POLYGONS =
      IntStream.range(0, 256).mapToObj(CubeCases::trace).toArray(int[][][]::new);

  private CubeCases() {}

  /** Returns the edges of each polygon, anticlockwise as seen from outside. */
  static int[][] polygons(int insideCorners) {
    return POLYGONS[insideCorners];
  }

  private static int[][] trace(int inside) {
    int[] next = new int[EDGE_NUMBERS];
    Arrays.fill(next, -1);
    for (int face = 0; face < 6; face++) {
      link(corners(face / 2, face % 2), inside, next);
    }
    List<int[]> polygons = new ArrayList<>();
    for (int first = 0; first < EDGE_NUMBERS; first++) {
      IntList polygon = new IntList();
      for (int edge = first; next[edge] >= 0; ) {
        polygon.add(edge);
        int following = next[edge];
        next[edge] = -1;
        edge = following;
      }
      if (!polygon.isEmpty()) {
        polygons.add(polygon.toArray());
      }
    }
    return polygons.toArray(int[][]::new);
  }

  /** Returns a face's corners, anticlockwise as seen from outside the cube. */
  private static int[] corners(int axis, int side) {
    int base = side << axis;
    int first = 1 << ((axis + 2 - side) % 3);
    int second = 1 << ((axis + 1 + side) % 3);
    return new int[] {base, base + first, base + first + second, base + second};
  }

  private static void link(int[] corners, int inside, int[] next) {
    IntPredicate isInside = k -> ((inside >> corners[k % 4]) & 1) != 0;
    for (int before = 0; before < 4; before++) {
      if (!isInside.test(before) && isInside.test(before + 1)) {
        int last = before + 1;
        while (isInside.test(last + 1)) {
          last++;
        }
        next[edgeAfter(corners, before)] = edgeAfter(corners, last);
      }
    }
  }

  private static int edgeAfter(int[] corners, int place) {
    int from = corners[place % 4];
    int to = corners[(place + 1) % 4];
    return 3 * Math.min(from, to) + Integer.numberOfTrailingZeros(from ^ to);
  }
}
