package org.isofront.classifier.boosting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.isofront.numerics.Parallel;

/**
 * Grows one tree, always splitting the leaf that gains most. A leaf's samples are a stretch of the
 * gradients' arrays.
 */
final class TreeGrower {
  private static final int BINS = BinnedFeatures.BINS;
  private static final int LEAST_FEATURES = 4;
  private static final double LEAST_CURVATURE = 0.5;
  private static final int ADDITIONS_PER_TASK = 1 << 17;

  private final BinnedFeatures features;
  private final Gradients gradients;
  private final Boosting.Settings settings;
  private final int[] chosen;
  private final int[] rows;
  private final long[] pairs;
  private final int[] spareRows;
  private final long[] sparePairs;

  /** A leaf, with its histograms and its best split. */
  private record Leaf(
      int from, int to, long[][] histograms, long sum, int feature, int bin, double gain) {}

  /** A split, with the stretch of samples that went to its left. */
  private record Split(int feature, float threshold, int from, int middle) {}

  TreeGrower(
      BinnedFeatures features,
      Gradients gradients,
      Boosting.Settings settings,
      RandomGenerator random) {
    this.features = features;
    this.gradients = gradients;
    this.settings = settings;
    rows = gradients.rows();
    pairs = gradients.pairs();
    spareRows = new int[rows.length];
    sparePairs = new long[rows.length];
    int count =
        Math.min(
            features.count(),
            Math.max(LEAST_FEATURES, (int) (settings.featureShare() * features.count())));
    chosen = random.ints(0, features.count()).distinct().limit(count).toArray();
  }

  Tree grow() {
    List<Leaf> leaves = new ArrayList<>(List.of(leaf(0, rows.length, histograms(0, rows.length))));
    List<Split> splits = new ArrayList<>();
    while (leaves.size() < settings.leaves()) {
      Leaf best = Collections.max(leaves, Comparator.comparingDouble(Leaf::gain));
      if (best.gain() <= 0) {
        break;
      }
      int middle = partition(best);
      splits.add(
          new Split(
              best.feature(), features.edge(best.feature(), best.bin()), best.from(), middle));
      int place = leaves.indexOf(best);
      leaves.remove(place);
      leaves.addAll(place, children(best, middle));
    }
    return tree(splits, leaves);
  }

  /**
   * Only the smaller child's histograms are counted; the other's are what remains of the parent's.
   */
  private List<Leaf> children(Leaf parent, int middle) {
    boolean leftIsSmaller = middle - parent.from() < parent.to() - middle;
    long[][] smaller =
        leftIsSmaller ? histograms(parent.from(), middle) : histograms(middle, parent.to());
    long[][] larger = parent.histograms();
    for (int k = 0; k < larger.length; k++) {
      for (int bin = 0; bin < BINS; bin++) {
        larger[k][bin] -= smaller[k][bin];
      }
    }
    return List.of(
        leaf(parent.from(), middle, leftIsSmaller ? smaller : larger),
        leaf(middle, parent.to(), leftIsSmaller ? larger : smaller));
  }

  private long[][] histograms(int from, int to) {
    long[][] histograms = new long[chosen.length][BINS];
    Parallel.ranges(
        chosen.length,
        2 * Math.ceilDiv(ADDITIONS_PER_TASK, 2 * (to - from) + 1),
        (first, end) -> {
          for (int k = first; k < end; k += 2) {
            boolean paired = k + 1 < end;
            count(
                from,
                to,
                features.bins(chosen[k]),
                histograms[k],
                features.bins(chosen[paired ? k + 1 : k]),
                paired ? histograms[k + 1] : new long[BINS]);
          }
        });
    return histograms;
  }

  /** Two features share one pass, which hides the wait between additions to one bin. */
  private void count(
      int from, int to, byte[] bins, long[] histogram, byte[] otherBins, long[] otherHistogram) {
    for (int i = from; i < to; i++) {
      int row = rows[i];
      long pair = pairs[i];
      histogram[bins[row]] += pair;
      otherHistogram[otherBins[row]] += pair;
    }
  }

  private Leaf leaf(int from, int to, long[][] histograms) {
    long sum = Arrays.stream(histograms[0]).sum();
    double best = 0;
    int feature = 0;
    int split = 0;
    for (int k = 0; k < histograms.length; k++) {
      long left = 0;
      for (int bin = 0; bin < BINS - 1; bin++) {
        left += histograms[k][bin];
        double score = score(left, sum - left);
        if (score > best
            && gradients.curvature(left) > LEAST_CURVATURE
            && gradients.curvature(sum - left) > LEAST_CURVATURE) {
          best = score;
          feature = chosen[k];
          split = bin;
        }
      }
    }
    return new Leaf(from, to, histograms, sum, feature, split, best - score(sum, 0));
  }

  /**
   * Returns Σ G² / (H + λ) over two leaves, which is twice the loss that their Newton steps save.
   */
  private double score(long left, long right) {
    double leftGradient = gradients.gradient(left);
    double rightGradient = gradients.gradient(right);
    double leftCurvature = gradients.curvature(left) + settings.penalty();
    double rightCurvature = gradients.curvature(right) + settings.penalty();
    return (leftGradient * leftGradient * rightCurvature
            + rightGradient * rightGradient * leftCurvature)
        / (leftCurvature * rightCurvature);
  }

  /**
   * Moves a leaf's left samples to its front, keeping both sides in order, and returns where the
   * right ones begin.
   */
  private int partition(Leaf leaf) {
    byte[] bins = features.bins(leaf.feature());
    int left = leaf.from();
    int right = 0;
    for (int i = leaf.from(); i < leaf.to(); i++) {
      int goesRight = leaf.bin() - bins[rows[i]] >>> 31;
      spareRows[right] = rows[i];
      sparePairs[right] = pairs[i];
      rows[left] = rows[i];
      pairs[left] = pairs[i];
      right += goesRight;
      left += 1 - goesRight;
    }
    System.arraycopy(spareRows, 0, rows, left, right);
    System.arraycopy(sparePairs, 0, pairs, left, right);
    return left;
  }

  private Tree tree(List<Split> splits, List<Leaf> leaves) {
    Tree tree =
        new Tree(
            splits.stream().mapToInt(Split::feature).toArray(),
            new float[splits.size()],
            new int[splits.size()],
            new float[leaves.size()]);
    for (int s = 0; s < splits.size(); s++) {
      Split split = splits.get(s);
      tree.thresholds()[s] = split.threshold();
      tree.survivors()[s] =
          ~IntStream.range(0, leaves.size())
              .filter(leaf ->
                  leaves.get(leaf).from() >= split.from()
                      && leaves.get(leaf).from() < split.middle())
              .map(leaf -> 1 << leaf)
              .sum();
    }
    for (int leaf = 0; leaf < leaves.size(); leaf++) {
      long sum = leaves.get(leaf).sum();
      tree.values()[leaf] =
          (float)
              (-settings.rate()
                  * gradients.gradient(sum)
                  / (gradients.curvature(sum) + settings.penalty()));
    }
    return tree;
  }
}
