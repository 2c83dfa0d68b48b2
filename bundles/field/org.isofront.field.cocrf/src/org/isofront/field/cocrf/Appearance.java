package org.isofront.field.cocrf;

import java.util.List;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Kernels;

/** The features of some sites, and how those of two neighbours compare. */
final class Appearance {
  /** The least overlap of two distributions, which keeps their distance finite. */
  private static final float LEAST_OVERLAP = 1e-6f;

  private final List<FeatureGroup> groups;
  private final float[][] columns;

  /** The square roots of the bins of distributions, and other features as they are. */
  private final float[][] compared;

  Appearance(List<FeatureGroup> groups, float[][] columns) {
    this.groups = groups;
    this.columns = columns;
    compared = columns.clone();
    int first = 0;
    for (FeatureGroup group : groups) {
      for (int k = first; group.distribution() && k < first + group.size(); k++) {
        compared[k] = Columns.roots(columns[k]);
      }
      first += group.size();
    }
  }

  /**
   * Returns exp(−β) for each site and the one a step ahead, where there is one. For one
   * distribution, β is Bhattacharyya's distance (2.29); for one other group, the root mean square
   * difference; for several groups, the root of the sum of theirs (2.30).
   */
  float[] similarity(int step) {
    float[] total = new float[Math.max(0, columns[0].length - step)];
    float[] ahead = new float[total.length];
    int first = 0;
    for (FeatureGroup group : groups) {
      float[] squares = new float[total.length];
      for (int k = first; k < first + group.size(); k++) {
        System.arraycopy(compared[k], compared[k].length - ahead.length, ahead, 0, ahead.length);
        addSquaredDifferences(compared[k], ahead, squares);
      }
      first += group.size();
      addDistances(group, squares, total);
    }
    for (int i = 0; i < total.length; i++) {
      total[i] = (float) Math.exp(groups.size() == 1 ? -total[i] : -Math.sqrt(total[i]));
    }
    return total;
  }

  /**
   * Returns the features of each site pooled with those of the site a step ahead, where there is
   * one.
   */
  float[][] pooled(int step) {
    float[][] pooled = new float[columns.length][columns[0].length];
    for (int k = 0; k < columns.length; k++) {
      Kernels.weightedSum(
          columns[k],
          new int[] {0, step},
          new float[] {0.5f, 0.5f},
          pooled[k],
          0,
          columns[k].length - step);
    }
    return pooled;
  }

  private static void addSquaredDifferences(float[] here, float[] ahead, float[] sums) {
    for (int i = 0; i < sums.length; i++) {
      float difference = here[i] - ahead[i];
      sums[i] += difference * difference;
    }
  }

  /** For distributions, Σ √(p q) = 1 − ½ Σ (√p − √q)². */
  private static void addDistances(FeatureGroup group, float[] squares, float[] total) {
    for (int i = 0; i < total.length; i++) {
      total[i] +=
          (float)
              (group.distribution()
                  ? -Math.log(Math.max(LEAST_OVERLAP, 1 - squares[i] / 2))
                  : Math.sqrt(squares[i] / group.size()));
    }
  }
}
