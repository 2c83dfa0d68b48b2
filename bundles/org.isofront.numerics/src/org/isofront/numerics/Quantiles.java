package org.isofront.numerics;

import java.util.Arrays;

/** The quantiles of some values, or of an even sample where they are many. NaN is left out. */
public final class Quantiles {
  private static final int SAMPLE = 1 << 14;

  private final float[] sorted;

  private Quantiles(float[] sorted) {
    this.sorted = sorted;
  }

  public static Quantiles of(float[] values) {
    float[] sample = new float[Math.min(values.length, SAMPLE)];
    int count = 0;
    for (int i = 0; i < sample.length; i++) {
      float value = values[GoldenSection.spread(i, sample.length, values.length)];
      if (!Float.isNaN(value)) {
        sample[count++] = value;
      }
    }
    float[] sorted = Arrays.copyOf(sample, count);
    RadixSort.sort(sorted);
    return new Quantiles(sorted);
  }

  /** Returns the value below which a share of the others lie, or 0 if there are none. */
  public float at(double share) {
    return sorted.length == 0 ? 0 : sorted[(int) Math.round(share * (sorted.length - 1))];
  }

  public float median() {
    return at(0.5);
  }

  /** Returns these quantiles without the commonest value, if that holds at least a share of all. */
  public Quantiles withoutMode(double share) {
    int start = 0;
    int length = 0;
    for (int from = 0, to = 1; to <= sorted.length; to++) {
      if (to == sorted.length || sorted[to] != sorted[from]) {
        if (to - from > length) {
          start = from;
          length = to - from;
        }
        from = to;
      }
    }
    if (length < share * sorted.length) {
      return this;
    }
    float[] rest = Arrays.copyOf(sorted, sorted.length - length);
    System.arraycopy(sorted, start + length, rest, start, rest.length - start);
    return new Quantiles(rest);
  }
}
