package org.isofront.format.dicom;

import java.nio.ByteBuffer;
import org.isofront.formats.SampleType;

/**
 * Takes the stored bits out of a frame's cells, which may hold overlays or noise in their other
 * bits (PS3.5, section 8.1).
 */
final class StoredValues {
  private StoredValues() {}

  /** Converts uncompressed cells of whole bytes. */
  static void decode(ByteBuffer cells, PixelFormat format, float[] to, int offset, int count) {
    if (format.real()) {
      (format.bitsAllocated() == Float.SIZE ? SampleType.FLOAT32 : SampleType.FLOAT64)
          .decode(cells, to, offset, count);
      return;
    }
    int up = Integer.SIZE - format.bitsStored() - format.unusedLow();
    int down = Integer.SIZE - format.bitsStored();
    if (format.bitsAllocated() == Short.SIZE) {
      short[] words = new short[count];
      cells.asShortBuffer().get(words);
      widen(words, up, down, format.signed() ? -1 : -1 >>> down, to, offset);
      return;
    }
    for (int i = 0; i < count; i++) {
      int top =
          (format.bitsAllocated() == Byte.SIZE ? cells.get(i) : cells.getInt(Integer.BYTES * i))
              << up;
      to[offset + i] =
          (float) (format.signed() ? top >> down : Integer.toUnsignedLong(top >>> down));
    }
  }

  private static void widen(short[] words, int up, int down, int mask, float[] to, int offset) {
    for (int i = 0; i < words.length; i++) {
      to[offset + i] = (float) (words[i] << up >> down & mask);
    }
  }

  /**
   * Converts what a codec returns. Most codecs know no signs, so the highest stored bit is the
   * sign; a value that lossy compression has pushed past the stored bits is kept, not wrapped.
   */
  static float decoded(short sample, PixelFormat format) {
    int unused = Integer.SIZE - format.bitsStored();
    if (!format.signed()) {
      return (float) Short.toUnsignedInt(sample);
    }
    return (float) (sample >> format.bitsStored() == 0 ? sample << unused >> unused : sample);
  }
}
