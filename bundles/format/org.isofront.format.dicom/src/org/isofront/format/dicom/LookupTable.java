package org.isofront.format.dicom;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.format.Limits;

/** A table from stored values to others, whose ends continue (PS3.3, C.7.6.3.1.5 and C.11.1.1). */
record LookupTable(int first, int[] entries) {
  private static final int MOST_ENTRIES = 1 << 16;
  private static final int DISCRETE = 0;
  private static final int LINEAR = 1;

  static LookupTable modality(Attributes attributes, boolean signed) {
    return new LookupTable(
        first(attributes.words(Tag.LUT_DESCRIPTOR), signed), attributes.words(Tag.LUT_DATA));
  }

  /** Returns the table for red, green or blue, with 8-bit entries. */
  static LookupTable palette(Attributes attributes, int colour, boolean signed) {
    int[] descriptor = attributes.words(Tag.PALETTE_DESCRIPTOR);
    Tag plain = List.of(Tag.RED_PALETTE, Tag.GREEN_PALETTE, Tag.BLUE_PALETTE).get(colour);
    Tag segmented =
        List.of(Tag.SEGMENTED_RED_PALETTE, Tag.SEGMENTED_GREEN_PALETTE, Tag.SEGMENTED_BLUE_PALETTE)
            .get(colour);
    int[] words = attributes.words(attributes.has(plain) ? plain : segmented);
    int count = descriptor[0] == 0 ? MOST_ENTRIES : descriptor[0];
    boolean bytes = descriptor[2] == Byte.SIZE && (!attributes.has(plain) || words.length < count);
    int[] stored =
        bytes
            ? Arrays.stream(words)
                .flatMap(word -> IntStream.of(word & 0xFF, word >> Byte.SIZE))
                .toArray()
            : words;
    int[] entries = attributes.has(plain) ? stored : expand(stored, count);
    int shift =
        descriptor[2] > Byte.SIZE || Arrays.stream(entries).anyMatch(entry -> entry > 0xFF)
            ? Byte.SIZE
            : 0;
    return new LookupTable(
        first(descriptor, signed),
        Arrays.stream(entries).limit(count).map(entry -> entry >> shift).toArray());
  }

  private static int first(int[] descriptor, boolean signed) {
    return signed ? (short) descriptor[1] : descriptor[1];
  }

  /** Unfolds a segmented table (C.7.9.2). */
  private static int[] expand(int[] segments, int count) {
    int[] entries = new int[count];
    IntBuffer rest = IntBuffer.wrap(segments);
    for (int done = 0; done < count; ) {
      int kind = rest.get();
      int length = rest.get();
      if (kind == DISCRETE) {
        rest.get(entries, done, length);
      } else if (kind == LINEAR) {
        double rise = rest.get() - entries[done - 1];
        for (int i = 1; i <= length; i++) {
          entries[done - 1 + i] = entries[done - 1] + (int) Math.round(rise * i / length);
        }
      } else {
        throw Limits.unsupported("a palette with indirect segments");
      }
      done += length;
    }
    return entries;
  }

  void apply(float[] from, float[] to, int offset, int count) {
    for (int i = offset; i < offset + count; i++) {
      to[i] = (float) entries[Math.clamp((long) from[i] - first, 0, entries.length - 1)];
    }
  }
}
