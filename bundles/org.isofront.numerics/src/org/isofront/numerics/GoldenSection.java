package org.isofront.numerics;

/**
 * The multiples of the golden section, which spread any number of samples evenly and never fall in
 * step with rows or slices.
 */
public final class GoldenSection {
  private static final double GOLDEN = 0.6180339887498949;

  private GoldenSection() {}

  /** Returns a sample's place from 0 up to 1. */
  public static double fraction(int sample) {
    double turn = sample * GOLDEN;
    return turn - (int) turn;
  }

  /** Returns a sample's index among some items. */
  public static int index(int sample, int items) {
    return (int) (fraction(sample) * items);
  }

  /**
   * Returns the index of one of some samples among some items, which are taken in order if there
   * are no more than samples.
   */
  public static int spread(int sample, int samples, int items) {
    return items > samples ? index(sample, items) : sample;
  }
}
