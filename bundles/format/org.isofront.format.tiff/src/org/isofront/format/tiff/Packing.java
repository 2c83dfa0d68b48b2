package org.isofront.format.tiff;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.InflaterInputStream;
import org.isofront.formats.Compression;
import org.isofront.formats.PackBits;
import org.isofront.formats.Payload;
import org.isofront.image.InputException;

/** How a page's strips or tiles are compressed. */
enum Packing {
  NONE(1),
  LZW(Lzw.RATIO),
  DEFLATE(Compression.DEFLATE_RATIO),
  PACK_BITS(PackBits.RATIO),
  /** A block of 64 samples takes two bits at least, and its colour may be shared by 16. */
  JPEG(2048),
  /** A row that repeats the one above takes one bit. */
  FAX(1 << 16);

  private final int ratio;

  Packing(int ratio) {
    this.ratio = ratio;
  }

  static Packing of(Directory page) {
    int code = (int) page.number(Tag.COMPRESSION, 1);
    return switch (code) {
      case 1 -> NONE;
      case 2, 3, 4 -> FAX;
      case 5 -> LZW;
      case 7 -> JPEG;
      case 8, 32946 -> DEFLATE;
      case 32773 -> PACK_BITS;
      default ->
          throw new InputException(
              "TIFF compression "
                  + code
                  + " is not supported; save the image uncompressed, or with deflate or LZW");
    };
  }

  /** Returns the most bytes that one stored byte can unpack to. */
  int ratio() {
    return ratio;
  }

  /** Unpacks so many bytes of a compression that knows nothing of pixels. */
  byte[] unpack(byte[] packed, int length) {
    return switch (this) {
      case LZW -> Lzw.unpack(packed, length);
      case PACK_BITS -> PackBits.unpack(ByteBuffer.wrap(packed), length);
      case DEFLATE -> inflate(packed, length);
      default -> packed;
    };
  }

  private static byte[] inflate(byte[] packed, int length) {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      return Payload.whole(in, length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
