package org.isofront.codec.jpeg2000;

import java.util.function.IntSupplier;

/**
 * The bits of a packet's header or of a raw pass, in which the byte after 0xFF holds only seven
 * (B.10.1).
 */
final class StuffedBits {
  private final IntSupplier bytes;
  private int last;
  private int held;

  StuffedBits(IntSupplier bytes) {
    this.bytes = bytes;
  }

  int bit() {
    if (held == 0) {
      held = last == 0xFF ? 7 : Byte.SIZE;
      last = bytes.getAsInt();
    }
    return last >> --held & 1;
  }

  int take(int count) {
    int bits = 0;
    for (int i = 0; i < count; i++) {
      bits = bits << 1 | bit();
    }
    return bits;
  }

  /** A header never ends on 0xFF. */
  void finish() {
    if (last == 0xFF) {
      last = bytes.getAsInt();
    }
  }
}
