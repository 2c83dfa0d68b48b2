package org.isofront.formats;

import java.nio.ByteBuffer;
import org.isofront.api.format.Limits;

/**
 * The markers of a JPEG, JPEG-LS or JPEG 2000 stream: 0xFF, a code, and for most a segment that
 * starts with its length.
 */
public final class Markers {
  public static final int START_OF_IMAGE = 0xD8;
  public static final int END_OF_IMAGE = 0xD9;
  public static final int START_OF_SCAN = 0xDA;
  public static final int RESTART_INTERVAL = 0xDD;

  private Markers() {}

  /**
   * Moves past the next marker, and returns its code. Stuffed bytes of coded data are no markers.
   */
  public static int next(ByteBuffer stream) {
    int previous = 0;
    int code = Byte.toUnsignedInt(stream.get());
    while (previous != 0xFF || code == 0xFF || code == 0) {
      previous = code;
      code = Byte.toUnsignedInt(stream.get());
    }
    return code;
  }

  /** Moves past the segment that follows a marker, and returns its contents. */
  public static ByteBuffer segment(ByteBuffer stream) {
    return take(stream, stream.getChar() - 2);
  }

  /** Moves past so many bytes, and returns them. */
  public static ByteBuffer take(ByteBuffer stream, int length) {
    if (length < 0 || length > stream.remaining()) {
      throw Limits.cutOff();
    }
    ByteBuffer taken = stream.slice(stream.position(), length);
    stream.position(stream.position() + length);
    return taken;
  }

  /** Returns a copy of a buffer's remaining bytes. */
  public static byte[] bytes(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return bytes;
  }

  public static int unsignedByte(ByteBuffer stream) {
    return Byte.toUnsignedInt(stream.get());
  }
}
