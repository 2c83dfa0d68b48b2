package org.isofront.codec.jpeg2000;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.isofront.api.format.Limits;
import org.isofront.formats.Markers;

/**
 * How one component is coded (A.6.1).
 *
 * @param options the bits that vary the coding of blocks
 * @param precincts for each resolution, the logarithms of a precinct's height and width, four bits
 *     each
 */
record Style(
    int levels,
    int logBlockWidth,
    int logBlockHeight,
    int options,
    boolean reversible,
    int[] precincts) {
  static final int BYPASS = 1;
  static final int RESET = 2;
  static final int TERMINATE_EACH_PASS = 4;
  static final int CAUSAL = 8;
  static final int SEGMENTATION_SYMBOLS = 32;

  /** With the bypass, the passes of the first four bit planes stay arithmetic. */
  private static final int FIRST_RAW_PASS = 10;

  private static final int HIGH_THROUGHPUT = 64;

  static Style read(ByteBuffer segment, boolean ownPrecincts) {
    int levels = Markers.unsignedByte(segment);
    Style style =
        new Style(
            levels,
            Markers.unsignedByte(segment) + 2,
            Markers.unsignedByte(segment) + 2,
            Markers.unsignedByte(segment),
            segment.get() == 1,
            new int[levels + 1]);
    Arrays.setAll(style.precincts, _ -> ownPrecincts ? Markers.unsignedByte(segment) : 0xFF);
    if (style.has(HIGH_THROUGHPUT)) {
      throw Limits.unsupported("high-throughput JPEG 2000");
    }
    if (levels > 32
        || style.logBlockWidth + style.logBlockHeight > 12
        || Arrays.stream(style.precincts)
            .skip(1)
            .anyMatch(sides -> sides < 16 || sides % 16 == 0)) {
      throw Limits.damaged("its JPEG 2000 coding style is out of range");
    }
    return style;
  }

  boolean has(int option) {
    return (options & option) != 0;
  }

  /** Passes count from a block's first, which is a clean-up; significance and refinement follow. */
  boolean isRaw(int pass) {
    return has(BYPASS) && pass >= FIRST_RAW_PASS && pass % 3 != 0;
  }

  /** Returns whether a pass starts a new codeword (D.4 and D.6). */
  boolean startsSegment(int pass) {
    return pass == 0 || has(TERMINATE_EACH_PASS) || isRaw(pass) != isRaw(pass - 1);
  }
}
