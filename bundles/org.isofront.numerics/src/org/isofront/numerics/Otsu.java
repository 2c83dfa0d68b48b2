package org.isofront.numerics;

import java.util.stream.IntStream;

/**
 * The threshold that divides values into the two classes with the greatest variance between them
 * (Otsu, 1979).
 */
public final class Otsu {
  private static final int BINS = 256;

  private Otsu() {}

  /** Returns the threshold of some finite values; if they are all alike, none lies above it. */
  public static double threshold(float[] values) {
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (float value : values) {
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
    double width = (most - least) / BINS;
    int[] counts = new int[BINS];
    for (float value : values) {
      counts[Math.min(BINS - 1, (int) ((value - least) / width))]++;
    }
    return least + width * bestSplit(counts, values.length);
  }

  /** Across a gap the variance stays the same, and the split is put in its middle. */
  private static double bestSplit(int[] counts, double total) {
    double mean =
        IntStream.range(0, BINS).mapToDouble(bin -> (double) bin * counts[bin]).sum() / total;
    double below = 0;
    double moment = 0;
    double best = 0;
    int first = BINS;
    int last = BINS;
    for (int bin = 0; bin < BINS - 1; bin++) {
      below += counts[bin];
      moment += (double) bin * counts[bin];
      double between = Math.pow(mean * below - moment, 2) / (below * (total - below));
      first = between > best ? bin + 1 : first;
      last = between >= best ? bin + 1 : last;
      best = between > best ? between : best;
    }
    return (first + last) / 2.0;
  }
}
