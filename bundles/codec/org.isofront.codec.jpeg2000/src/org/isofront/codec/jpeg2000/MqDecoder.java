package org.isofront.codec.jpeg2000;

import java.util.Arrays;

/** The adaptive binary arithmetic decoder (annex C). */
final class MqDecoder {
  static final int RUN_CONTEXT = 17;
  static final int UNIFORM_CONTEXT = 18;

  /**
   * Table C.2: each state's probability of the less likely symbol, and its successors after either
   * symbol.
   */
  private static final int[] PROBABILITY = {
    0x5601, 0x3401, 0x1801, 0x0AC1, 0x0521, 0x0221, 0x5601, 0x5401, 0x4801, 0x3801, 0x3001, 0x2401,
        0x1C01, 0x1601, 0x5601, 0x5401,
    0x5101, 0x4801, 0x3801, 0x3401, 0x3001, 0x2801, 0x2401, 0x2201, 0x1C01, 0x1801, 0x1601, 0x1401,
        0x1201, 0x1101, 0x0AC1, 0x09C1,
    0x08A1, 0x0521, 0x0441, 0x02A1, 0x0221, 0x0141, 0x0111, 0x0085, 0x0049, 0x0025, 0x0015, 0x0009,
        0x0005, 0x0001, 0x5601
  };

  private static final int[] AFTER_LIKELY = {
    1, 2, 3, 4, 5, 38, 7, 8, 9, 10, 11, 12, 13, 29, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 45, 46
  };
  private static final int[] AFTER_UNLIKELY = {
    1, 6, 9, 12, 29, 33, 6, 14, 14, 14, 17, 18, 20, 21, 14, 14, 15, 16, 17, 18, 19, 19, 20, 21, 22,
    23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 46
  };

  /** The states 0, 6 and 14, in which an unlikely symbol becomes the likely one. */
  private static final long SWITCHES = 1 | 1 << 6 | 1 << 14;

  private static final int HALF = 0x8000;

  /** For each context, its state above its likely symbol. */
  private final int[] contexts = new int[UNIFORM_CONTEXT + 1];

  private byte[] data = new byte[0];
  private int position;
  private int code;
  private int interval;
  private int held;

  /** Gives the contexts their first states (table D.7). */
  void reset() {
    Arrays.fill(contexts, 0);
    contexts[0] = 4 << 1;
    contexts[RUN_CONTEXT] = 3 << 1;
    contexts[UNIFORM_CONTEXT] = 46 << 1;
  }

  void start(byte[] codeword) {
    data = codeword;
    position = 0;
    code = at(0) << 16;
    feed();
    code <<= 7;
    held -= 7;
    interval = HALF;
  }

  int decode(int context) {
    int state = contexts[context] >> 1;
    int likely = contexts[context] & 1;
    int probability = PROBABILITY[state];
    interval -= probability;
    boolean unlikely = interval < probability;
    if (code >>> 16 < probability) {
      unlikely = !unlikely;
      interval = probability;
    } else {
      code -= probability << 16;
      if (interval >= HALF) {
        return likely;
      }
    }
    contexts[context] =
        unlikely
            ? AFTER_UNLIKELY[state] << 1 | likely ^ (int) (SWITCHES >> state & 1)
            : AFTER_LIKELY[state] << 1 | likely;
    do {
      if (held == 0) {
        feed();
      }
      interval <<= 1;
      code <<= 1;
      held--;
    } while (interval < HALF);
    return unlikely ? 1 - likely : likely;
  }

  private void feed() {
    held = Byte.SIZE;
    if (at(position) != 0xFF) {
      code += at(++position) << 8;
    } else if (at(position + 1) > 0x8F) {
      code += 0xFF00;
    } else {
      code += at(++position) << 9;
      held = 7;
    }
  }

  /** A codeword continues with ones. */
  private int at(int index) {
    return index < data.length ? Byte.toUnsignedInt(data[index]) : 0xFF;
  }
}
