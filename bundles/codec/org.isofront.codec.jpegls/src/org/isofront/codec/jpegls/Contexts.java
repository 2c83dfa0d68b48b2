package org.isofront.codec.jpegls;

import java.util.Arrays;

/**
 * The adaptive statistics by which samples are decoded: 365 regular contexts (A.4 to A.6), and two
 * that end runs (A.7.2).
 */
final class Contexts {
  private static final int REGULAR = 365;

  private final Bits bits;
  private final Coding coding;
  private final int step;
  private final int span;
  private final int errorBits;
  private final int longestWord;

  /** The standard's A, B, C and N. For the two last contexts, the biases count negative errors. */
  private final int[] magnitudes = new int[REGULAR + 2];

  private final int[] biases = new int[REGULAR + 2];
  private final int[] corrections = new int[REGULAR];
  private final int[] counts = new int[REGULAR + 2];

  Contexts(Bits bits, Coding coding) {
    this.bits = bits;
    this.coding = coding;
    step = 2 * coding.near() + 1;
    span = coding.range() * step;
    errorBits = coding.errorBits();
    longestWord = coding.longestWord();
    Arrays.fill(magnitudes, Math.max(2, (coding.range() + 32) / 64));
    Arrays.fill(counts, 1);
  }

  /** Decodes a sample in a context, whose sign mirrors the error. */
  int regular(int signedContext, int prediction) {
    int sign = signedContext < 0 ? -1 : 1;
    int q = sign * signedContext;
    int corrected = Math.clamp(prediction + sign * corrections[q], 0, coding.maxValue());
    int k = order(counts[q], magnitudes[q]);
    int mapped = bits.golomb(k, longestWord, errorBits);
    int error = mapped >> 1 ^ -(mapped & 1);
    if (k == 0 && step == 1 && 2 * biases[q] <= -counts[q]) {
      error = ~error;
    }
    biases[q] += error * step;
    count(q, Math.abs(error));
    correctBias(q);
    return reconstruct(corrected + sign * error * step);
  }

  /** Decodes the sample that ends a run, after a run length of so many bits. */
  int interruption(int left, int above, boolean level, int lengthBits) {
    int type = level ? 1 : 0;
    int q = REGULAR + type;
    int k = order(counts[q], magnitudes[q] + type * (counts[q] >> 1));
    int mapped = bits.golomb(k, longestWord - lengthBits - 1, errorBits);
    boolean odd = (mapped + type & 1) == 1;
    int size = mapped + type + 1 >> 1;
    int error = odd == (k != 0 || 2 * biases[q] >= counts[q]) ? -size : size;
    biases[q] += error < 0 ? 1 : 0;
    count(q, mapped + 1 - type >> 1);
    return reconstruct(
        level ? left + error * step : above + (above < left ? -error : error) * step);
  }

  private static int order(int count, int magnitude) {
    int k = 0;
    while ((long) count << k < magnitude) {
      k++;
    }
    return k;
  }

  private void count(int q, int magnitude) {
    magnitudes[q] += magnitude;
    if (counts[q] == coding.reset()) {
      magnitudes[q] >>= 1;
      biases[q] >>= 1;
      counts[q] >>= 1;
    }
    counts[q]++;
  }

  private void correctBias(int q) {
    if (biases[q] <= -counts[q]) {
      biases[q] = Math.max(biases[q] + counts[q], 1 - counts[q]);
      corrections[q] = Math.max(Byte.MIN_VALUE, corrections[q] - 1);
    } else if (biases[q] > 0) {
      biases[q] = Math.min(biases[q] - counts[q], 0);
      corrections[q] = Math.min(Byte.MAX_VALUE, corrections[q] + 1);
    }
  }

  /** Errors are coded modulo their range. */
  private int reconstruct(int value) {
    int wrapped =
        value < -coding.near()
            ? value + span
            : (value > coding.maxValue() + coding.near() ? value - span : value);
    return Math.clamp(wrapped, 0, coding.maxValue());
  }
}
