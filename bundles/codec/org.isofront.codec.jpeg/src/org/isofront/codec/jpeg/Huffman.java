package org.isofront.codec.jpeg;

import java.nio.ByteBuffer;
import org.isofront.api.format.Limits;
import org.isofront.formats.Markers;

/** A canonical code, given by how many words it has of each length (T.81, annex C). */
final class Huffman {
  private static final int LONGEST = 16;
  private static final int QUICK = 9;

  private final byte[] symbols;

  /**
   * For each length: the first 16 bits beyond its words, and the index of its first symbol less its
   * first word.
   */
  private final int[] ends = new int[LONGEST + 1];

  private final int[] bases = new int[LONGEST + 1];

  /** For the first bits of a word, the least length that it can have. */
  private final byte[] leastLength = new byte[1 << QUICK];

  Huffman(ByteBuffer segment) {
    int word = 0;
    int count = 0;
    for (int length = 1; length <= LONGEST; length++) {
      int words = Markers.unsignedByte(segment);
      bases[length] = count - word;
      count += words;
      word += words;
      ends[length] = word << LONGEST - length;
      word <<= 1;
    }
    symbols = new byte[count];
    segment.get(symbols);
    int length = 1;
    for (int first = 0; first < leastLength.length; first++) {
      while (length < LONGEST && first << LONGEST - QUICK >= ends[length]) {
        length++;
      }
      leastLength[first] = (byte) length;
    }
  }

  int decode(Bits bits) {
    int next = bits.peek();
    for (int length = leastLength[next >> LONGEST - QUICK]; length <= LONGEST; length++) {
      if (next < ends[length]) {
        bits.drop(length);
        return Byte.toUnsignedInt(symbols[bases[length] + (next >> LONGEST - length)]);
      }
    }
    throw Limits.damaged("its JPEG data hold an unknown code");
  }
}
