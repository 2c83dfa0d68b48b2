package org.isofront.format.tiff;

import java.nio.ByteBuffer;
import org.isofront.api.format.Limits;

/** TIFF's LZW: codes of 9 to 12 bits, high bit first, which widen one code early. */
final class Lzw {
  /** A 12-bit code stands for fewer than 4,096 bytes. */
  static final int RATIO = 2731;

  private static final int CLEAR = 256;
  private static final int END = 257;
  private static final int CODES = 4096;

  private final ByteBuffer packed;
  private final byte[] bytes;

  /** Every string of the table has been written already, so a place and a length describe it. */
  private final int[] starts = new int[CODES];

  private final int[] lengths = new int[CODES];
  private int buffer;
  private int held;
  private int done;

  private Lzw(byte[] packed, int length) {
    this.packed = ByteBuffer.wrap(packed);
    this.bytes = new byte[length];
  }

  static byte[] unpack(byte[] packed, int length) {
    return new Lzw(packed, length).unpack();
  }

  private byte[] unpack() {
    int free = END + 1;
    while (done < bytes.length) {
      int code = code(Math.min(12, Integer.SIZE - Integer.numberOfLeadingZeros(free)));
      if (code == CLEAR) {
        free = END + 1;
      } else if (code == END || code >= free) {
        throw Limits.damaged("its LZW data are corrupt");
      } else {
        int start = done;
        write(code);
        // The next string is this one and the byte that will follow it.
        if (free < CODES) {
          starts[free] = start;
          lengths[free++] = done - start + 1;
        }
      }
    }
    return bytes;
  }

  private void write(int code) {
    if (code < CLEAR) {
      bytes[done++] = (byte) code;
      return;
    }
    int from = starts[code];
    for (int end = Math.min(bytes.length, done + lengths[code]); done < end; done++) {
      bytes[done] = bytes[from++];
    }
  }

  private int code(int bits) {
    for (; held < bits; held += Byte.SIZE) {
      buffer = buffer << Byte.SIZE | Byte.toUnsignedInt(packed.get());
    }
    held -= bits;
    return buffer >> held & (1 << bits) - 1;
  }
}
