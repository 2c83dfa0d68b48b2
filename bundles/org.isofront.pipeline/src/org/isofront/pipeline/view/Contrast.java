package org.isofront.pipeline.view;

import org.isofront.numerics.Quantiles;

/** The values that are shown as black and as white: a window and its level. */
public record Contrast(double black, double white) {
  private static final double PADDING_SHARE = 0.1;

  /** Spans all but the extreme values, whatever padding surrounds them. */
  public static Contrast of(float[] values) {
    Quantiles all = Quantiles.of(values);
    Quantiles content = all.withoutMode(PADDING_SHARE);
    double black = content.at(0.002);
    double white = content.at(0.9995);
    if (white > black) {
      return new Contrast(Math.max(black - (white - black) / 4, all.at(0.002)), white);
    }
    return new Contrast(all.at(0), all.at(1) > all.at(0) ? all.at(1) : all.at(0) + 1);
  }

  public static Contrast around(double level, double window) {
    return new Contrast(level - window / 2, level + window / 2);
  }

  public double window() {
    return white - black;
  }

  public double level() {
    return (black + white) / 2;
  }

  /** Returns a value's brightness, from 0 to 255. */
  public int brightness(float value) {
    return Math.max(0, Math.min(255, (int) ((value - black) * (255 / window()) + 0.5)));
  }
}
