package org.isofront.codec.jpegls;

import java.nio.ByteBuffer;
import org.isofront.api.format.Limits;
import org.isofront.formats.Markers;

/** The coded bits of a scan, in which the byte after 0xFF holds only seven (T.87, A.1). */
final class Bits {
  private final ByteBuffer stream;

  /** The next bits, at the high end. */
  private long buffer;

  private int held;
  private int width = Byte.SIZE;

  Bits(ByteBuffer stream) {
    this.stream = stream;
  }

  int take(int count) {
    if (held < count) {
      fill();
    }
    int bits = count == 0 ? 0 : (int) (buffer >>> Long.SIZE - count);
    drop(count);
    return bits;
  }

  /** Takes a number in the Golomb code of order k, whose words are at most so long (A.5.3). */
  int golomb(int k, int limit, int valueBits) {
    fill();
    int zeros = Long.numberOfLeadingZeros(buffer);
    drop(zeros + 1);
    return zeros < limit - valueBits - 1 ? zeros << k | take(k) : take(valueBits) + 1;
  }

  private void drop(int count) {
    if (count > held) {
      throw Limits.cutOff();
    }
    buffer <<= count;
    held -= count;
  }

  private void fill() {
    while (held <= 55 && !atMarker()) {
      int next = Markers.unsignedByte(stream);
      held += width;
      buffer |= (long) next << Long.SIZE - held;
      width = next == 0xFF ? 7 : Byte.SIZE;
    }
  }

  private boolean atMarker() {
    int at = stream.position();
    return at >= stream.limit()
        || (stream.get(at) == -1 && (at + 1 == stream.limit() || stream.get(at + 1) < 0));
  }
}
