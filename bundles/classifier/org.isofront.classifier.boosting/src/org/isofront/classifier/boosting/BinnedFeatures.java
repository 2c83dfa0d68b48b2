package org.isofront.classifier.boosting;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Parallel;

/**
 * Features as the numbers of bins that hold about equally many samples. A value lies in the first
 * bin whose edge is not below it.
 */
final class BinnedFeatures {
  static final int BINS = 64;

  private static final int EDGE_SAMPLES = 4096;

  private final float[][] edges;
  private final byte[][] bins;

  BinnedFeatures(float[][] columns) {
    edges = new float[columns.length][BINS];
    bins = new byte[columns.length][columns[0].length];
    int[] some = Columns.thin(IntStream.range(0, columns[0].length).toArray(), EDGE_SAMPLES);
    Parallel.each(
        columns.length,
        feature -> {
          findEdges(Columns.select(columns[feature], some), edges[feature]);
          sort(columns[feature], edges[feature], bins[feature]);
        });
  }

  /**
   * An edge lies halfway to the next larger value, so that a gap between two classes is split in
   * its middle.
   */
  private static void findEdges(float[] values, float[] edges) {
    Arrays.sort(values);
    int next = 0;
    for (int bin = 0; bin < BINS; bin++) {
      float last = values[Math.max(0, (bin + 1) * values.length / BINS - 1)];
      while (next < values.length && values[next] <= last) {
        next++;
      }
      edges[bin] =
          next == values.length
              ? Float.MAX_VALUE
              : Math.min(last / 2 + values[next] / 2, Math.nextDown(values[next]));
    }
  }

  private static void sort(float[] column, float[] edges, byte[] bins) {
    for (int i = 0; i < column.length; i++) {
      int bin = 0;
      for (int step = BINS / 2; step > 0; step >>= 1) {
        bin += step & Float.floatToRawIntBits(edges[bin + step - 1] - column[i]) >> 31;
      }
      bins[i] = (byte) bin;
    }
  }

  int count() {
    return bins.length;
  }

  byte[] bins(int feature) {
    return bins[feature];
  }

  float edge(int feature, int bin) {
    return edges[feature][bin];
  }
}
