package org.isofront.numerics;

import java.util.Arrays;

/** Sorts floats by their bytes, in linear time and with loops that are compiled at once. */
final class RadixSort {
  /** Fewer values are sorted faster by comparing them. */
  private static final int FEW = 512;

  private static final int DIGITS = 256;

  private RadixSort() {}

  /** Sorts values of which none is NaN. */
  static void sort(float[] values) {
    if (values.length < FEW) {
      Arrays.sort(values);
      return;
    }
    float[] spare = new float[values.length];
    for (int shift = 0; shift < Integer.SIZE; shift += 2 * Byte.SIZE) {
      distribute(values, spare, shift);
      distribute(spare, values, shift + Byte.SIZE);
    }
  }

  private static void distribute(float[] from, float[] to, int shift) {
    int[] starts = new int[DIGITS + 1];
    for (float value : from) {
      starts[digit(value, shift) + 1]++;
    }
    for (int digit = 0; digit < DIGITS; digit++) {
      starts[digit + 1] += starts[digit];
    }
    for (float value : from) {
      to[starts[digit(value, shift)]++] = value;
    }
  }

  /**
   * The bits rise with the value once the sign is flipped, and all others too if it was negative.
   */
  private static int digit(float value, int shift) {
    int bits = Float.floatToRawIntBits(value);
    return ((bits ^ ((bits >> 31) | Integer.MIN_VALUE)) >>> shift) & (DIGITS - 1);
  }
}
