package org.isofront.formats;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.isofront.api.format.Limits;
import org.isofront.image.Image;

/** How a file stores one number. */
public enum SampleType {
  UINT8(1),
  INT8(1),
  UINT16(2),
  INT16(2),
  UINT32(4),
  INT32(4),
  UINT64(8),
  INT64(8),
  FLOAT32(4),
  FLOAT64(8);

  private final int bytes;

  SampleType(int bytes) {
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }

  /** Returns the type that bears a name in a format's table of names. */
  public static SampleType named(Map<SampleType, List<String>> names, String name) {
    return names.entrySet().stream()
        .filter(entry -> entry.getValue().contains(name))
        .findFirst()
        .orElseThrow(() -> Limits.unsupported("the sample type " + Words.quote(name)))
        .getKey();
  }

  /** Returns the first of this type's names in a format's table. */
  public String nameIn(Map<SampleType, List<String>> names) {
    return Objects.requireNonNull(names.get(this)).getFirst();
  }

  /** Returns the narrowest type that holds every value of an image exactly. */
  public static SampleType holding(Image image) {
    int low = 0;
    int high = 0;
    for (Image.Channel channel : image.channels()) {
      for (float value : channel.values()) {
        int whole = (int) value;
        if (whole != value) {
          return FLOAT32;
        }
        low = Math.min(low, whole);
        high = Math.max(high, whole);
      }
    }
    if (low == 0 && high <= 0xFFFF) {
      return high <= 0xFF ? UINT8 : UINT16;
    }
    return low >= Short.MIN_VALUE && high <= Short.MAX_VALUE ? INT16 : FLOAT32;
  }

  /** Converts the samples at a buffer's position, in its byte order, and leaves the position. */
  public void decode(ByteBuffer from, float[] to, int offset, int count) {
    switch (bytes) {
      case 1 ->
          widen(
              from.array(),
              from.arrayOffset() + from.position(),
              this == UINT8 ? 0xFF : -1,
              to,
              offset,
              count);
      case 2 -> {
        short[] samples = new short[count];
        from.asShortBuffer().get(samples);
        widen(samples, this == UINT16 ? 0xFFFF : -1, to, offset);
      }
      default -> decodeWide(from, to, offset, count);
    }
  }

  private void decodeWide(ByteBuffer from, float[] to, int offset, int count) {
    if (this == FLOAT32) {
      from.asFloatBuffer().get(to, offset, count);
      return;
    }
    for (int i = 0, at = from.position(); i < count; i++, at += bytes) {
      to[offset + i] =
          switch (this) {
            case INT32 -> (float) from.getInt(at);
            case UINT32 -> (float) Integer.toUnsignedLong(from.getInt(at));
            case INT64 -> (float) from.getLong(at);
            case UINT64 -> from.getLong(at) + (from.getLong(at) < 0 ? 0x1p64f : 0);
            default -> (float) from.getDouble(at);
          };
    }
  }

  private static void widen(
      byte[] samples, int first, int mask, float[] to, int offset, int count) {
    for (int i = 0; i < count; i++) {
      to[offset + i] = (float) (samples[first + i] & mask);
    }
  }

  private static void widen(short[] samples, int mask, float[] to, int offset) {
    for (int i = 0; i < samples.length; i++) {
      to[offset + i] = (float) (samples[i] & mask);
    }
  }

  /** Appends a value in one of the types that {@link #holding} returns. */
  void encode(float value, ByteBuffer to) {
    switch (bytes) {
      case 1 -> to.put((byte) (int) value);
      case 2 -> to.putShort((short) (int) value);
      default -> to.putFloat(value);
    }
  }
}
