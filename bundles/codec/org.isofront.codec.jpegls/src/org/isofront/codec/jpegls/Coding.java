package org.isofront.codec.jpegls;

/**
 * The parameters of a scan.
 *
 * @param near the most by which a sample may differ from the original
 * @param thresholds the three bounds at which gradients are quantised
 * @param reset the count at which a context's statistics are halved
 */
record Coding(int maxValue, int near, int[] thresholds, int reset) {
  private static final int[] BASIC_THRESHOLDS = {3, 7, 21};
  private static final int BASIC_RESET = 64;

  /** Takes the five preset values, each of which has a default where it is zero (C.2.4.1.1). */
  static Coding of(int precision, int near, int[] presets) {
    int maxValue = presets[0] == 0 ? (1 << precision) - 1 : presets[0];
    int[] thresholds = new int[3];
    int least = near + 1;
    for (int i = 0; i < 3; i++) {
      int slack = (3 + 2 * i) * near;
      int usual =
          maxValue >= 128
              ? (Math.min(maxValue, 4095) + 128) / 256 * (BASIC_THRESHOLDS[i] - 2 - i)
                  + 2
                  + i
                  + slack
              : Math.max(2 + i, BASIC_THRESHOLDS[i] / (256 / (maxValue + 1)) + slack);
      int clamped = usual > maxValue || usual < least ? least : usual;
      thresholds[i] = presets[i + 1] == 0 ? clamped : presets[i + 1];
      least = thresholds[i];
    }
    return new Coding(maxValue, near, thresholds, presets[4] == 0 ? BASIC_RESET : presets[4]);
  }

  /** Returns the number of different errors. */
  int range() {
    return (maxValue + 2 * near) / (2 * near + 1) + 1;
  }

  int errorBits() {
    return bits(range() - 1);
  }

  int longestWord() {
    int depth = Math.max(2, bits(maxValue));
    return 2 * (depth + Math.max(Byte.SIZE, depth));
  }

  private static int bits(int value) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(value);
  }

  /** Returns a gradient's region, from -4 to 4 (A.3.3). */
  int region(int gradient) {
    int size = Math.abs(gradient);
    if (size <= near) {
      return 0;
    }
    return Integer.signum(gradient)
        * (1
            + (size >= thresholds[0] ? 1 : 0)
            + (size >= thresholds[1] ? 1 : 0)
            + (size >= thresholds[2] ? 1 : 0));
  }
}
