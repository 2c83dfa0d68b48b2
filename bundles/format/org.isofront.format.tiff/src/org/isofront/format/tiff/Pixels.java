package org.isofront.format.tiff;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.isofront.api.format.Limits;
import org.isofront.formats.SampleType;
import org.isofront.image.Grid;

/** What a page's pixels are. The pages of a stack agree in it. */
record Pixels(int width, int height, int samples, int bits, int format, int photometric) {
  static final int WHITE_IS_ZERO = 0;
  static final int BLACK_IS_ZERO = 1;
  static final int RGB = 2;
  static final int PALETTE = 3;
  static final int YCBCR = 6;
  static final int UNSIGNED = 1;
  static final int SIGNED = 2;
  static final int FLOAT = 3;

  private static final List<SampleType> UNSIGNED_TYPES =
      List.of(SampleType.UINT8, SampleType.UINT16, SampleType.UINT32, SampleType.UINT64);
  private static final List<SampleType> SIGNED_TYPES =
      List.of(SampleType.INT8, SampleType.INT16, SampleType.INT32, SampleType.INT64);

  static Pixels of(Directory page) {
    long samples = page.number(Tag.SAMPLES_PER_PIXEL, 1);
    Grid size = Limits.check(page.number(Tag.WIDTH, 0), page.number(Tag.HEIGHT, 0), 1, samples);
    Pixels pixels =
        new Pixels(
            size.nx(),
            size.ny(),
            (int) samples,
            (int) page.number(Tag.BITS_PER_SAMPLE, 1),
            (int) page.number(Tag.SAMPLE_FORMAT, UNSIGNED),
            (int) page.number(Tag.PHOTOMETRIC, BLACK_IS_ZERO));
    if (Arrays.stream(page.numbers(Tag.BITS_PER_SAMPLE)).anyMatch(bits -> bits != pixels.bits)
        || !pixels.isSupported()) {
      throw Limits.unsupported(
          "TIFF's sample format " + pixels.format + " with " + pixels.bits + " bits");
    }
    return pixels;
  }

  private boolean isSupported() {
    return switch (format) {
      case UNSIGNED -> hasWholeBytes() || (bits > 0 && bits < Short.SIZE);
      case SIGNED -> hasWholeBytes();
      case FLOAT -> hasWholeBytes() && bits > Byte.SIZE;
      default -> false;
    };
  }

  boolean hasWholeBytes() {
    return bits >= Byte.SIZE && bits <= Long.SIZE && Integer.bitCount(bits) == 1;
  }

  /** Converts a row of samples at a buffer's position. */
  void decode(ByteBuffer row, float[] to, int count) {
    if (!hasWholeBytes()) {
      unpackBits(row, to, count);
    } else if (format != FLOAT) {
      (format == SIGNED ? SIGNED_TYPES : UNSIGNED_TYPES)
          .get(Integer.numberOfTrailingZeros(bits / Byte.SIZE))
          .decode(row, to, 0, count);
    } else if (bits > Short.SIZE) {
      (bits == Float.SIZE ? SampleType.FLOAT32 : SampleType.FLOAT64).decode(row, to, 0, count);
    } else {
      for (int i = 0; i < count; i++) {
        to[i] = Float.float16ToFloat(row.getShort());
      }
    }
  }

  private void unpackBits(ByteBuffer row, float[] to, int count) {
    int held = 0;
    int buffer = 0;
    for (int i = 0; i < count; i++) {
      for (; held < bits; held += Byte.SIZE) {
        buffer = buffer << Byte.SIZE | Byte.toUnsignedInt(row.get());
      }
      held -= bits;
      to[i] = (float) (buffer >> held & (1 << bits) - 1);
    }
  }
}
