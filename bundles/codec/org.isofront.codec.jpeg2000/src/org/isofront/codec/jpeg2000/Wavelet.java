package org.isofront.codec.jpeg2000;

import java.util.List;

/**
 * One level of the inverse transform, by lifting with mirrored ends (F.3.8). The whole numbers of
 * the reversible 5/3 filter stay far below 2²⁴, so floats hold them exactly.
 */
final class Wavelet {
  private static final float K = 1.230174104914001f;

  /**
   * Adds the weighted sum of its two neighbours to every even or odd sample; with an offset,
   * rounded down.
   */
  private record Lift(int parity, float weight, float offset) {}

  private static final List<Lift> REVERSIBLE =
      List.of(new Lift(0, -0.25f, 0.25f), new Lift(1, 0.5f, 0));
  private static final List<Lift> IRREVERSIBLE =
      List.of(
          new Lift(0, -0.443506852043971f, 0),
          new Lift(1, -0.882911075530934f, 0),
          new Lift(0, 0.052980118572961f, 0),
          new Lift(1, 1.586134342059924f, 0));

  private final float[] values;
  private final boolean reversible;

  private Wavelet(float[] values, boolean reversible) {
    this.values = values;
    this.reversible = reversible;
  }

  static void synthesise(float[] values, Area area, boolean reversible) {
    Wavelet wavelet = new Wavelet(values, reversible);
    for (int y = 0; y < area.height(); y++) {
      wavelet.filter(y * area.width(), area.width(), 1, area.x0() & 1);
    }
    wavelet.filter(0, area.height(), area.width(), area.y0() & 1);
  }

  /** Filters a signal of so many elements, each a run of values, whose first has a given parity. */
  private void filter(int start, int count, int run, int firstParity) {
    if (count == 1) {
      scale(start, run, firstParity == 1 ? 0.5f : 1);
      return;
    }
    for (int i = 0; i < count && !reversible; i++) {
      scale(start + i * run, run, (i + firstParity) % 2 == 0 ? K : 1 / K);
    }
    for (Lift lift : reversible ? REVERSIBLE : IRREVERSIBLE) {
      lift(lift, start, count, run, lift.parity() ^ firstParity);
    }
  }

  private void scale(int start, int run, float factor) {
    for (int at = start; at < start + run; at++) {
      values[at] *= factor;
    }
  }

  private void lift(Lift lift, int start, int count, int run, int first) {
    for (int i = first; i < count; i += 2) {
      int before = i > 0 ? -run : run;
      int after = i + 1 < count ? run : -run;
      for (int at = start + i * run, end = at + run; at < end; at++) {
        float change = lift.weight() * (values[at + before] + values[at + after]) + lift.offset();
        values[at] += reversible ? (float) Math.floor(change) : change;
      }
    }
  }
}
