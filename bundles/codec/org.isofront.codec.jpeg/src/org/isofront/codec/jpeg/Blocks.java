package org.isofront.codec.jpeg;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Sequential coding by the discrete cosine transform (T.81, annex F.2), of 8 or 12 bits. */
final class Blocks implements UnitDecoder {
  static final int SIDE = 8;
  static final int SIZE = SIDE * SIDE;

  private static final int SIXTEEN_ZEROS = 0xF0;

  /** The places of the coefficients in coded order: along the antidiagonals, back and forth. */
  private static final int[] ZIGZAG =
      IntStream.range(0, SIZE)
          .boxed()
          .sorted(
              Comparator.<Integer>comparingInt(i -> i / SIDE + i % SIDE)
                  .thenComparingInt(i -> (i / SIDE + i % SIDE) % 2 == 0 ? -i : i))
          .mapToInt(Integer::intValue)
          .toArray();

  /** The basis function of frequency u at x, at u * 8 + x. */
  private static final double[] BASIS =
      IntStream.range(0, SIZE)
          .mapToDouble(i ->
              (i < SIDE ? Math.sqrt(0.125) : 0.5)
                  * Math.cos((2 * (i % SIDE) + 1) * Math.floorDiv(i, SIDE) * Math.PI / 16))
          .toArray();

  private final Picture.Plane plane;
  private final int precision;
  private final Huffman means;
  private final Huffman details;
  private final int[] steps;
  private final double[] rows = new double[SIZE];
  private final double[] line = new double[SIDE];
  private int mean;

  Blocks(Picture.Plane plane, int precision, Huffman means, Huffman details, int[] steps) {
    this.plane = plane;
    this.precision = precision;
    this.means = means;
    this.details = details;
    this.steps = steps;
  }

  @Override
  public void decode(Bits bits, int column, int row) {
    Arrays.fill(rows, 0);
    mean += bits.signed(means.decode(bits));
    add(0, mean);
    for (int k = 1; k < SIZE; k++) {
      int symbol = details.decode(bits);
      if ((symbol & 15) == 0 && symbol != SIXTEEN_ZEROS) {
        break;
      }
      k += symbol >> 4;
      add(k, bits.signed(symbol & 15));
    }
    transformColumns((row * plane.stride() + column) * SIDE);
  }

  /** Most coefficients are zero, so the transform along rows is summed as the others arrive. */
  private void add(int k, int level) {
    int place = ZIGZAG[k];
    double coefficient = (double) level * steps[k];
    for (int x = 0; x < SIDE; x++) {
      rows[place / SIDE * SIDE + x] += coefficient * BASIS[place % SIDE * SIDE + x];
    }
  }

  private void transformColumns(int corner) {
    for (int y = 0; y < SIDE; y++) {
      Arrays.fill(line, (1 << precision - 1) + 0.5);
      for (int v = 0; v < SIDE; v++) {
        for (int x = 0; x < SIDE; x++) {
          line[x] += BASIS[v * SIDE + y] * rows[v * SIDE + x];
        }
      }
      for (int x = 0; x < SIDE; x++) {
        plane.samples()[corner + y * plane.stride() + x] =
            (short) Math.clamp((int) line[x], 0, (1 << precision) - 1);
      }
    }
  }

  @Override
  public void restart() {
    mean = 0;
  }
}
