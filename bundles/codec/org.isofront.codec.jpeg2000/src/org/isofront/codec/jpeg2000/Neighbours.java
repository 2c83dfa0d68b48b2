package org.isofront.codec.jpeg2000;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The bits that say which of a coefficient's neighbours are significant or negative, and the
 * contexts that follow (D.3).
 */
final class Neighbours {
  static final int NORTH = 1;
  static final int SOUTH = 2;
  static final int WEST = 4;
  static final int EAST = 8;
  static final int NORTH_WEST = 16;
  static final int NORTH_EAST = 32;
  static final int SOUTH_WEST = 64;
  static final int SOUTH_EAST = 128;
  static final int ANY = 255;

  /** Each of the first four bits, shifted by this, marks that neighbour as negative. */
  static final int NEGATIVE_SHIFT = 8;

  private static final int FIRST_SIGN_CONTEXT = 9;
  private static final int[][] SIGNIFICANCE =
      IntStream.range(0, 4)
          .mapToObj(kind ->
              IntStream.rangeClosed(0, ANY).map(flags -> significance(kind, flags)).toArray())
          .toArray(int[][]::new);
  private static final int[] SIGNS =
      IntStream.rangeClosed(0, ANY).map(Neighbours::signOf).toArray();

  private Neighbours() {}

  /** Returns a subband's context of significance for each set of neighbours. */
  static int[] significance(Band band) {
    return SIGNIFICANCE[band.oddX() + 2 * band.oddY()];
  }

  /** Returns the context of a sign, above the bit by which to flip it. */
  static int sign(int flags) {
    return SIGNS[flags & 15 | flags >> NEGATIVE_SHIFT - 4 & 0xF0];
  }

  /** Table D.1. */
  private static int significance(int kind, int flags) {
    int vertical = Integer.bitCount(flags & (NORTH | SOUTH));
    int horizontal = Integer.bitCount(flags & (WEST | EAST));
    int diagonal = Integer.bitCount(flags >> 4);
    if (kind == 3) {
      return diagonal >= 3
          ? 8
          : 3 * diagonal + Math.min(horizontal + vertical, diagonal == 2 ? 1 : 2);
    }
    return kind == 1
        ? directed(vertical, horizontal, diagonal)
        : directed(horizontal, vertical, diagonal);
  }

  private static int directed(int along, int across, int diagonal) {
    if (along == 1) {
      return across > 0 ? 7 : 5 + Math.min(diagonal, 1);
    }
    return along == 2 ? 8 : (across > 0 ? 2 + across : Math.min(diagonal, 2));
  }

  /** Tables D.2 and D.3, which are symmetric under a change of all signs. */
  private static int signOf(int flags) {
    IntUnaryOperator sign = side -> (flags & side) == 0 ? 0 : ((flags >> 4 & side) == 0 ? 1 : -1);
    int pattern =
        3 * Integer.signum(sign.applyAsInt(WEST) + sign.applyAsInt(EAST))
            + Integer.signum(sign.applyAsInt(NORTH) + sign.applyAsInt(SOUTH));
    return FIRST_SIGN_CONTEXT + Math.abs(pattern) << 1 | (pattern < 0 ? 1 : 0);
  }
}
