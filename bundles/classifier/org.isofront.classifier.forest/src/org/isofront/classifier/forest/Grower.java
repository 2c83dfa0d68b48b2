package org.isofront.classifier.forest;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.isofront.api.classifier.Samples;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Quantiles;

/** Grows one tree. */
final class Grower {
  private static final int BINS = 64;

  private final Table table;
  private final RandomForest.Settings settings;
  private final RandomGenerator random;
  private final int[] rows;
  private final int[] order;
  private final Tree tree;
  private int nodes;

  /**
   * The samples, with each feature cut into bins.
   *
   * @param codes twice the number of thresholds below a sample's value, plus 1 for the object
   */
  record Table(List<float[]> thresholds, List<byte[]> codes) {
    static Table of(Samples samples) {
      float[][] columns = samples.columns();
      List<float[]> thresholds = Parallel.map(columns.length, k -> thresholds(columns[k]));
      return new Table(
          thresholds,
          Parallel.map(
              columns.length,
              k -> {
                byte[] codes = new byte[samples.count()];
                for (int row = 0; row < codes.length; row++) {
                  int bin = 0;
                  for (int half = BINS / 2; half > 0; half /= 2) {
                    bin += columns[k][row] > thresholds.get(k)[bin + half - 1] ? half : 0;
                  }
                  codes[row] = (byte) (2 * bin + (samples.labels()[row] ? 1 : 0));
                }
                return codes;
              }));
    }

    /** Returns the points halfway between successive quantiles. */
    private static float[] thresholds(float[] column) {
      Quantiles quantiles = Quantiles.of(column);
      float[] thresholds = new float[BINS - 1];
      for (int bin = 0; bin < thresholds.length; bin++) {
        thresholds[bin] = (quantiles.at((bin + 0.5) / BINS) + quantiles.at((bin + 1.5) / BINS)) / 2;
      }
      return thresholds;
    }
  }

  /** The samples up to and including a bin go to the lower child. */
  private record Split(int feature, int bin, double gain) {
    static final Split NONE = new Split(Tree.LEAF, 0, 0);
  }

  Grower(Table table, RandomForest.Settings settings, RandomGenerator random) {
    this.table = table;
    this.settings = settings;
    this.random = random;
    int count = table.codes.getFirst().length;
    rows = random.ints(count, 0, count).sorted().toArray();
    order = IntStream.range(0, table.codes.size()).toArray();
    tree = new Tree(new int[2 * count], new float[2 * count], new int[2 * count]);
  }

  Tree grow() {
    grow(0, rows.length, settings.depth());
    return new Tree(
        Arrays.copyOf(tree.features(), nodes),
        Arrays.copyOf(tree.values(), nodes),
        Arrays.copyOf(tree.uppers(), nodes));
  }

  private void grow(int from, int to, int depth) {
    int node = nodes++;
    byte[] labels = table.codes.getFirst();
    int objects = 0;
    for (int i = from; i < to; i++) {
      objects += labels[rows[i]] & 1;
    }
    Split split =
        depth == 0 || objects == 0 || objects == to - from ? Split.NONE : choose(from, to, objects);
    tree.features()[node] = split.feature;
    if (split.feature == Tree.LEAF) {
      tree.values()[node] = (float) objects / (to - from);
      return;
    }
    tree.values()[node] = table.thresholds.get(split.feature)[split.bin];
    int middle = partition(from, to, split);
    grow(from, middle, depth - 1);
    tree.uppers()[node] = nodes;
    grow(middle, to, depth - 1);
  }

  /** Tries the root of the number of features, and more while none of them splits. */
  private Split choose(int from, int to, int objects) {
    Split best = Split.NONE;
    for (int k = 0; k < order.length && (k * k < order.length || best == Split.NONE); k++) {
      swap(order, k, random.nextInt(k, order.length));
      Split split = bestSplit(order[k], from, to, objects);
      best = split.gain > best.gain ? split : best;
    }
    return best;
  }

  /** The fall in Gini's impurity is in proportion to n₁ n₂ (p₁ − p₂)². */
  private Split bestSplit(int feature, int from, int to, int objects) {
    byte[] codes = table.codes.get(feature);
    int[] counts = new int[2 * BINS];
    for (int i = from; i < to; i++) {
      counts[codes[rows[i]]]++;
    }
    Split best = Split.NONE;
    double lower = 0;
    double lowerObjects = 0;
    for (int bin = 0; bin < BINS - 1; bin++) {
      lower += counts[2 * bin] + counts[2 * bin + 1];
      lowerObjects += counts[2 * bin + 1];
      double upper = to - from - lower;
      if (Math.min(lower, upper) >= settings.leaf()) {
        double difference = lowerObjects / lower - (objects - lowerObjects) / upper;
        double gain = lower * upper * difference * difference;
        best = gain > best.gain ? new Split(feature, bin, gain) : best;
      }
    }
    return best;
  }

  private int partition(int from, int to, Split split) {
    byte[] codes = table.codes.get(split.feature);
    int middle = from;
    for (int i = from; i < to; i++) {
      if (codes[rows[i]] / 2 <= split.bin) {
        swap(rows, i, middle++);
      }
    }
    return middle;
  }

  private static void swap(int[] items, int one, int other) {
    int held = items[one];
    items[one] = items[other];
    items[other] = held;
  }
}
