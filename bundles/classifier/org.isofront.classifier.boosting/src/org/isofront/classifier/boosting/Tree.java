package org.isofront.classifier.boosting;

import java.util.Arrays;
import java.util.List;
import org.isofront.api.State;
import org.isofront.numerics.Kernels;

/**
 * A tree of up to 32 leaves, evaluated without branches as in QuickScorer (Lucchese and others,
 * 2015). Leaves are bits, from left to right. A split whose feature lies above its threshold rules
 * out the leaves to its left, and a sample ends in the first leaf that remains.
 *
 * @param survivors per split, the leaves that it does not rule out
 */
record Tree(int[] features, float[] thresholds, int[] survivors, float[] values) {
  /** The features of this many samples stay in the cache while all trees read them. */
  private static final int BLOCK = 512;

  static Tree of(State state) {
    return new Tree(
        state.ints("features"),
        state.floats("thresholds"),
        state.ints("survivors"),
        state.floats("values"));
  }

  State state() {
    return State.EMPTY
        .with("features", features)
        .with("thresholds", thresholds)
        .with("survivors", survivors)
        .with("values", values);
  }

  /** Adds the trees' values for each sample to its score. */
  static void addAll(List<Tree> trees, float[][] columns, float[] scores) {
    int[] leaves = new int[BLOCK];
    for (int from = 0; from < scores.length; from += BLOCK) {
      for (Tree tree : trees) {
        tree.add(columns, from, Math.min(BLOCK, scores.length - from), leaves, scores);
      }
    }
  }

  private void add(float[][] columns, int from, int count, int[] leaves, float[] scores) {
    Arrays.fill(leaves, -1);
    for (int split = 0; split < features.length; split++) {
      Kernels.andWhereAbove(
          columns[features[split]], from, count, thresholds[split], survivors[split], leaves);
    }
    for (int i = 0; i < count; i++) {
      scores[from + i] += values[Integer.numberOfTrailingZeros(leaves[i])];
    }
  }
}
