package org.isofront.format.dicom;

import org.isofront.formats.YCbCr;

/**
 * Turns a frame's stored values into modality values or colours. No window applies, and MONOCHROME1
 * is not inverted.
 */
final class RealValues {
  private RealValues() {}

  static void convert(Attributes attributes, PixelFormat format, Target target) {
    float[] first = target.channels()[0];
    if (format.hasPalette()) {
      for (int colour = 2; colour >= 0; colour--) {
        LookupTable.palette(attributes, colour, format.signed())
            .apply(first, target.channels()[colour], target.offset(), format.pixels());
      }
    } else if (format.samples() == 3) {
      // JPEG 2000 has undone YBR_ICT and YBR_RCT itself.
      if (format.photometric().startsWith("YBR_FULL")) {
        YCbCr.toRgb(target.channels(), target.offset(), format.pixels(), format.bitsStored());
      }
    } else if (attributes.has(Tag.LUT_DATA)) {
      LookupTable.modality(attributes, format.signed())
          .apply(first, first, target.offset(), format.pixels());
    } else {
      double slope =
          attributes.number(Tag.DOSE_GRID_SCALING, attributes.number(Tag.RESCALE_SLOPE, 1));
      rescale(
          first,
          target.offset(),
          format.pixels(),
          slope == 0 ? 1 : slope,
          attributes.number(Tag.RESCALE_INTERCEPT, 0));
    }
  }

  private static void rescale(
      float[] values, int offset, int count, double slope, double intercept) {
    if (slope != 1 || intercept != 0) {
      for (int i = offset; i < offset + count; i++) {
        values[i] = (float) (values[i] * slope + intercept);
      }
    }
  }
}
