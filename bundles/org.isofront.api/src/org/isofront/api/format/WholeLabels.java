package org.isofront.api.format;

import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Numbers;
import org.isofront.image.ScalarMap;

/** Labels that are stored as numbers of any type. */
public final class WholeLabels {
  /** A scale factor in a header leaves whole numbers this far off. */
  private static final float ROUNDING = 0.02f;

  private WholeLabels() {}

  /** Takes whole numbers as they are and NaN as background, and refuses anything else. */
  public static LabelMap of(ScalarMap map) {
    float[] values = map.values();
    short[] labels = new short[values.length];
    for (int i = 0; i < values.length; i++) {
      if (values[i] != 0) {
        labels[i] = label(values[i]);
      }
    }
    return new LabelMap(map.grid(), labels);
  }

  private static short label(float value) {
    int label = Math.round(value);
    if (Math.abs(value - label) > ROUNDING || label < 0 || label > LabelMap.MAX_LABEL) {
      throw new InputException(
          "it holds the value "
              + Numbers.brief(value)
              + ", but labels are whole numbers from 0 to 65,535; check that it is the mask, and threshold a probability map first");
    }
    return (short) label;
  }
}
