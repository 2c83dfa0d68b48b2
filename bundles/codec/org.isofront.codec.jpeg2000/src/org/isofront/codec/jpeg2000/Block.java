package org.isofront.codec.jpeg2000;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.isofront.api.format.Limits;

/** A code-block, and the codewords that packets have brought for it. */
final class Block {
  private static final int MOST_BIT_PLANES = 30;

  private final Band band;
  private final Area area;
  private final List<ByteArrayOutputStream> segments = new ArrayList<>();
  private int bitPlanes;
  private int passes;
  private int lengthBits = 3;

  Block(Band band, Area area) {
    this.band = band;
    this.area = area;
  }

  /** So many bytes of a packet's body, which continue a codeword. */
  record Share(ByteArrayOutputStream segment, int length) {}

  Band band() {
    return band;
  }

  Area area() {
    return area;
  }

  int bitPlanes() {
    return bitPlanes;
  }

  int passes() {
    return passes;
  }

  byte[] segment(int index) {
    return segments.get(index).toByteArray();
  }

  void skipPlanes(int zeroPlanes) {
    bitPlanes = band.bitPlanes() - zeroPlanes;
  }

  /**
   * Reads how many passes a packet adds, and the length of each codeword among them (B.10.6 and
   * B.10.7).
   */
  void readShares(StuffedBits bits, List<Share> shares) {
    Style style = band.resolution().style();
    int end = passes + passCount(bits);
    while (bits.bit() == 1) {
      lengthBits++;
    }
    if (bitPlanes > MOST_BIT_PLANES || end > 3 * bitPlanes - 2) {
      throw Limits.damaged("a JPEG 2000 block has more passes than bit planes");
    }
    while (passes < end) {
      if (style.startsSegment(passes)) {
        segments.add(new ByteArrayOutputStream());
      }
      int first = passes++;
      while (passes < end && !style.startsSegment(passes)) {
        passes++;
      }
      shares.add(
          new Share(
              segments.getLast(),
              bits.take(lengthBits + 31 - Integer.numberOfLeadingZeros(passes - first))));
    }
  }

  /** Each field of all ones adds its value and leads on to a longer one. */
  private static int passCount(StuffedBits bits) {
    int count = 1;
    for (int length : new int[] {1, 1, 2, 5, 7}) {
      int field = bits.take(length);
      count += field;
      if (field != (1 << length) - 1) {
        break;
      }
    }
    return count;
  }
}
