package org.isofront.codec.jpeg2000;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.isofront.formats.Markers;

/**
 * The step sizes of one component's subbands (A.6.4 and E.1).
 *
 * @param steps for each subband, an exponent above an 11-bit mantissa
 * @param derived whether only the first subband's is given
 */
record Quantisation(int guardBits, int[] steps, boolean derived) {
  private static final int MANTISSA_BITS = 11;

  static Quantisation read(ByteBuffer segment) {
    int style = Markers.unsignedByte(segment);
    boolean exponentsOnly = (style & 31) == 0;
    int[] steps = new int[segment.remaining() / (exponentsOnly ? 1 : 2)];
    Arrays.setAll(
        steps,
        _ ->
            exponentsOnly
                ? Markers.unsignedByte(segment) >> 3 << MANTISSA_BITS
                : segment.getChar());
    return new Quantisation(style >> 5, steps, (style & 31) == 1);
  }

  private int exponent(int band) {
    return derived
        ? (steps[0] >> MANTISSA_BITS) - Math.max(0, band - 1) / 3
        : steps[band] >> MANTISSA_BITS;
  }

  int bitPlanes(int band) {
    return guardBits + exponent(band) - 1;
  }

  /** Returns the step of a subband whose nominal range has so many bits. */
  float step(int band, int rangeBits) {
    return Math.scalb(
        1 + steps[derived ? 0 : band] % (1 << MANTISSA_BITS) / (float) (1 << MANTISSA_BITS),
        rangeBits - exponent(band));
  }
}
