package org.isofront.pipeline.report;

import org.isofront.image.LabelMap;

/** The colours of objects, as 0xRRGGBB. The first six are those that ITK-SNAP's users expect. */
public final class LabelColours {
  /** The outline of a truth. */
  public static final int TRUTH = 0xFFF200;

  private static final int[] CYCLE = {
    0xFF4D42, 0x3DDC6B, 0x4C9BFF, 0xFFD92E, 0x2EE0E0, 0xF26BF0, 0xFF9933, 0xA98BFF, 0xB5E655,
    0xFF9EB5
  };

  private LabelColours() {}

  /** Returns the colour of a label from 1 up. */
  public static int of(int label) {
    return CYCLE[Math.floorMod(label - 1, CYCLE.length)];
  }

  /** Returns a label's colour as its map gives it, or else the usual one. */
  public static int of(LabelMap labels, int label) {
    LabelMap.Style style = labels.styles().get(label);
    return style == null ? of(label) : style.rgb();
  }

  /** Lays one colour over another, with an opacity from 0 to 1. */
  public static int blend(int under, int over, double opacity) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      mixed |=
          (int)
                  Math.round(
                      ((under >> shift) & 255) * (1 - opacity) + ((over >> shift) & 255) * opacity)
              << shift;
    }
    return mixed;
  }
}
