package org.isofront.codec.jpeg;

import java.nio.ByteBuffer;
import org.isofront.api.format.Limits;
import org.isofront.formats.Markers;

/** The coded bits of a scan, in which 0xFF is followed by a stuffed zero. */
final class Bits {
  private final ByteBuffer stream;
  private long buffer;
  private int held;

  /** How many of the lowest held bits are zeros made up beyond the scan's end. */
  private int padding;

  Bits(ByteBuffer stream) {
    this.stream = stream;
  }

  /** Returns the next 16 bits without taking them. */
  int peek() {
    if (held < Integer.SIZE) {
      fill();
    }
    return (int) (buffer >>> held - Short.SIZE) & 0xFFFF;
  }

  void drop(int count) {
    held -= count;
    if (held < padding) {
      throw Limits.cutOff();
    }
  }

  /** Takes a number of a given length, whose negative values start with a zero (T.81, F.2.2.1). */
  int signed(int length) {
    int bits = peek() >>> Short.SIZE - length;
    drop(length);
    return length > 0 && bits >> length - 1 == 0 ? bits - (1 << length) + 1 : bits;
  }

  private void fill() {
    for (; held <= 48; held += Byte.SIZE) {
      int at = stream.position();
      buffer <<= Byte.SIZE;
      if (at < stream.limit() && stream.get(at) != -1) {
        buffer |= Markers.unsignedByte(stream);
      } else if (at + 1 < stream.limit() && stream.get(at + 1) == 0) {
        buffer |= stream.getChar() >> Byte.SIZE;
      } else {
        padding += Byte.SIZE;
      }
    }
  }

  /** Moves past a restart marker. */
  void restart() {
    held = 0;
    padding = 0;
    if (Markers.next(stream) >> 3 != 0xD0 >> 3) {
      throw Limits.damaged("a JPEG restart marker is missing");
    }
  }
}
