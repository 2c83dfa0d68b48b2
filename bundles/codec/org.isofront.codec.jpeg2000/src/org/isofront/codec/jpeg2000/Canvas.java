package org.isofront.codec.jpeg2000;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.isofront.api.format.Codec;
import org.isofront.api.format.Limits;

/** The image and its tiles on the reference grid, and the components' depths (A.5.1). */
record Canvas(Area image, Area firstTile, int[] depths, boolean[] signed) {
  private static final int MAX_COORDINATE = 1 << 29;
  private static final int MAX_TILES = 65_535;

  static Canvas read(ByteBuffer segment, Codec.Frame frame) {
    segment.getChar();
    int[] numbers = new int[8];
    Arrays.setAll(numbers, _ -> segment.getInt());
    Area image = new Area(numbers[2], numbers[3], numbers[0], numbers[1]);
    frame.check(image.width(), image.height(), segment.getChar());
    Canvas canvas =
        new Canvas(
            image,
            new Area(
                numbers[6],
                numbers[7],
                numbers[6] + side(numbers[4]),
                numbers[7] + side(numbers[5])),
            new int[frame.components()],
            new boolean[frame.components()]);
    if (IntStream.of(0, 1, 2, 3, 6, 7).anyMatch(i -> numbers[i] < 0 || numbers[i] > MAX_COORDINATE)
        || !canvas.isSound()) {
      throw Limits.damaged("its JPEG 2000 tiles do not cover the image");
    }
    for (int c = 0; c < frame.components(); c++) {
      int depth = segment.get();
      canvas.signed[c] = depth < 0;
      canvas.depths[c] = (depth & 0x7F) + 1;
      if (canvas.depths[c] > Short.SIZE || segment.getChar() != 0x0101) {
        throw Limits.unsupported("JPEG 2000 with subsampling or over 16 bits");
      }
    }
    return canvas;
  }

  private static int side(int unsigned) {
    return (int) Math.min(Integer.toUnsignedLong(unsigned), MAX_COORDINATE);
  }

  private boolean isSound() {
    return firstTile.x0() <= image.x0()
        && firstTile.y0() <= image.y0()
        && !firstTile.intersect(image).isEmpty()
        && (long) across() * down() <= MAX_TILES;
  }

  private int across() {
    return Math.ceilDiv(image.x1() - firstTile.x0(), firstTile.width());
  }

  private int down() {
    return Math.ceilDiv(image.y1() - firstTile.y0(), firstTile.height());
  }

  int tileCount() {
    return across() * down();
  }

  Area tile(int index) {
    int x = firstTile.x0() + index % across() * firstTile.width();
    int y = firstTile.y0() + index / across() * firstTile.height();
    return new Area(x, y, x + firstTile.width(), y + firstTile.height()).intersect(image);
  }
}
