package org.isofront.format.dicom;

import java.util.Set;
import org.isofront.api.format.Codec;
import org.isofront.api.format.Limits;
import org.isofront.formats.Words;

/**
 * The image pixel module (PS3.3, C.7.6.3).
 *
 * @param unusedLow how many bits lie below the stored ones
 */
record PixelFormat(
    int columns,
    int rows,
    int samples,
    int bitsAllocated,
    int bitsStored,
    int unusedLow,
    boolean signed,
    boolean real,
    boolean planar,
    String photometric) {
  private static final Set<String> COLOURS =
      Set.of("RGB", "YBR_FULL", "YBR_FULL_422", "YBR_ICT", "YBR_RCT");

  static PixelFormat of(Instance instance) {
    Attributes attributes = instance.attributes();
    int allocated = attributes.whole(Tag.BITS_ALLOCATED, 0);
    int stored = Math.min(allocated, attributes.whole(Tag.BITS_STORED, allocated));
    int high = attributes.whole(Tag.HIGH_BIT, stored - 1);
    PixelFormat format =
        new PixelFormat(
            attributes.whole(Tag.COLUMNS, 0),
            attributes.whole(Tag.ROWS, 0),
            attributes.whole(Tag.SAMPLES_PER_PIXEL, 1),
            allocated,
            stored,
            high < allocated ? Math.max(0, high + 1 - stored) : 0,
            attributes.whole(Tag.PIXEL_REPRESENTATION, 0) == 1,
            instance.pixelData().tag() != Parser.PIXEL_DATA,
            attributes.whole(Tag.PLANAR_CONFIGURATION, 0) == 1,
            attributes.text(Tag.PHOTOMETRIC));
    format.check();
    return format;
  }

  private void check() {
    if (bitsStored < 1 || !(real ? Set.of(32, 64) : Set.of(1, 8, 16, 32)).contains(bitsAllocated)) {
      throw Limits.unsupported("storing " + bitsStored + " bits in " + bitsAllocated);
    }
    if (samples != 1 && (samples != 3 || !COLOURS.contains(photometric))) {
      throw Limits.unsupported(
          "the photometric interpretation "
              + Words.quote(photometric)
              + " with "
              + samples
              + " samples");
    }
  }

  boolean hasPalette() {
    return samples == 1 && photometric.equals("PALETTE COLOR");
  }

  /** Returns whether, uncompressed, two neighbours share their two samples of colour. */
  boolean sharesColour() {
    return samples == 3 && photometric.equals("YBR_FULL_422");
  }

  int channels() {
    return hasPalette() ? 3 : samples;
  }

  int pixels() {
    return columns * rows;
  }

  /** Returns the length of an uncompressed frame. */
  long frameBits() {
    return (long) pixels() * (sharesColour() ? 2 : samples) * bitsAllocated;
  }

  Codec.Frame frame() {
    return new Codec.Frame(columns, rows, samples);
  }
}
