package org.isofront.codec.jpegls;

import java.util.Arrays;

/**
 * Decodes, line by line, one component, or several that are interleaved by sample and so share
 * their runs (T.87, annex B).
 */
final class Lines {
  /** How many bits the rest of a run's length has, as runs grow longer. */
  private static final int[] LENGTH_BITS = {
    0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10, 11, 12, 13,
    14, 15
  };

  private final Bits bits;
  private final Coding coding;
  private final Contexts contexts;
  private final int[] components;
  private final int width;
  private final int[] contextOf;

  /** For each component, a line with one more sample at either end. */
  private int[][] previous;

  private int[][] current;
  private int runIndex;

  Lines(Bits bits, Coding coding, Contexts contexts, int[] components, int width) {
    this.bits = bits;
    this.coding = coding;
    this.contexts = contexts;
    this.components = components;
    this.width = width;
    contextOf = new int[components.length];
    previous = new int[components.length][width + 2];
    current = new int[components.length][width + 2];
  }

  /** Decodes the next line into pixels of so many components, from an offset on. */
  void decode(short[] pixels, int offset, int pixelSize) {
    int[][] recycled = previous;
    previous = current;
    current = recycled;
    for (int c = 0; c < components.length; c++) {
      previous[c][width + 1] = previous[c][width];
      current[c][0] = previous[c][1];
    }
    for (int x = 1; x <= width; ) {
      x = findContexts(x) ? regular(x) : run(x);
    }
    for (int c = 0; c < components.length; c++) {
      for (int x = 0; x < width; x++) {
        pixels[offset + x * pixelSize + components[c]] = (short) current[c][x + 1];
      }
    }
  }

  /** Returns whether any component has a gradient; where none has, a run starts. */
  private boolean findContexts(int x) {
    int any = 0;
    for (int c = 0; c < components.length; c++) {
      int[] above = previous[c];
      contextOf[c] =
          81 * coding.region(above[x + 1] - above[x])
              + 9 * coding.region(above[x] - above[x - 1])
              + coding.region(above[x - 1] - current[c][x - 1]);
      any |= contextOf[c];
    }
    return any != 0;
  }

  private int regular(int x) {
    for (int c = 0; c < components.length; c++) {
      int left = current[c][x - 1];
      int above = previous[c][x];
      current[c][x] =
          contexts.regular(
              contextOf[c],
              Math.clamp(
                  left + above - previous[c][x - 1], Math.min(left, above), Math.max(left, above)));
    }
    return x + 1;
  }

  private int run(int start) {
    int x = start;
    while (x <= width && bits.take(1) == 1) {
      x += 1 << LENGTH_BITS[runIndex];
      if (x <= width + 1 && runIndex < LENGTH_BITS.length - 1) {
        runIndex++;
      }
    }
    boolean interrupted = x <= width;
    x = interrupted ? x + bits.take(LENGTH_BITS[runIndex]) : width + 1;
    for (int[] line : current) {
      Arrays.fill(line, start, x, line[start - 1]);
    }
    return interrupted ? interruption(x) : x;
  }

  private int interruption(int x) {
    for (int c = 0; c < components.length; c++) {
      int left = current[c][x - 1];
      int above = previous[c][x];
      current[c][x] =
          contexts.interruption(
              left,
              above,
              components.length == 1 && Math.abs(left - above) <= coding.near(),
              LENGTH_BITS[runIndex]);
    }
    runIndex = Math.max(0, runIndex - 1);
    return x + 1;
  }
}
