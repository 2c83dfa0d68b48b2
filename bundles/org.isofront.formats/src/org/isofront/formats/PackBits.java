package org.isofront.formats;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The run-length code of TIFF and of DICOM. */
public final class PackBits {
  /** Two bytes unpack to at most 128. */
  public static final int RATIO = 64;

  private PackBits() {}

  /** Unpacks so many bytes. */
  public static byte[] unpack(ByteBuffer packed, int length) {
    byte[] bytes = new byte[length];
    int done = 0;
    while (done < length) {
      int code = packed.get();
      int count = code == Byte.MIN_VALUE ? 0 : Math.min(Math.abs(code) + 1, length - done);
      if (code >= 0) {
        packed.get(bytes, done, count);
      } else if (count > 0) {
        Arrays.fill(bytes, done, done + count, packed.get());
      }
      done += count;
    }
    return bytes;
  }
}
