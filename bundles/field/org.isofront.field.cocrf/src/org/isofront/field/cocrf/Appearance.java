package org.isofront.field.cocrf;

import java.util.List;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.numerics.Columns;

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
   * Writes exp(−β) for a row of pairs. For one distribution, β is Bhattacharyya's distance (2.29);
   * for one other group, the root mean square difference; for several groups, the root of the sum
   * of theirs (2.30).
   */
  void similarity(float[] values, int from, int to, int step) {
    float[] total = new float[to - from];
    int first = 0;
    for (FeatureGroup group : groups) {
      float[] sums = new float[total.length];
      for (int k = first; k < first + group.size(); k++) {
        addSquaredDifferences(compared[k], from, step, sums);
      }
      first += group.size();
      addDistances(group, sums, total);
    }
    for (int i = 0; i < total.length; i++) {
      values[from + i] = (float) Math.exp(groups.size() == 1 ? -total[i] : -Math.sqrt(total[i]));
    }
  }

  /**
   * Returns the features of each site pooled with those of the site a step ahead, where there is
   * one.
   */
  float[][] pooled(int step) {
    float[][] pooled = new float[columns.length][];
    for (int k = 0; k < columns.length; k++) {
      float[] column = columns[k];
      float[] both = column.clone();
      for (int i = 0; i < both.length - step; i++) {
        both[i] = (column[i] + column[i + step]) / 2;
      }
      pooled[k] = both;
    }
    return pooled;
  }

  private static void addSquaredDifferences(float[] column, int from, int step, float[] sums) {
    for (int i = 0; i < sums.length; i++) {
      float difference = column[from + i] - column[from + i + step];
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
