package org.isofront.api.classifier;

import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.feature.FeatureGroup;

/**
 * Labelled voxels to learn from.
 *
 * @param columns one per feature, in the order of the groups, with a value per sample
 * @param labels true for the object
 */
public record Samples(List<FeatureGroup> groups, float[][] columns, boolean[] labels) {
  /** Returns the samples of several sets with the same features, one after another. */
  public static Samples join(List<Samples> parts) {
    int count = parts.stream().mapToInt(Samples::count).sum();
    Samples all =
        new Samples(
            parts.getFirst().groups,
            new float[parts.getFirst().columns.length][count],
            new boolean[count]);
    int at = 0;
    for (Samples part : parts) {
      for (int feature = 0; feature < all.columns.length; feature++) {
        System.arraycopy(part.columns[feature], 0, all.columns[feature], at, part.count());
      }
      System.arraycopy(part.labels, 0, all.labels, at, part.count());
      at += part.count();
    }
    return all;
  }

  public int count() {
    return labels.length;
  }

  /** Returns the numbers of the samples with a label. */
  public int[] rowsOf(boolean label) {
    return IntStream.range(0, count()).filter(row -> labels[row] == label).toArray();
  }

  /** Returns the samples with the given numbers. */
  public Samples select(int[] rows) {
    Samples chosen =
        new Samples(groups, new float[columns.length][rows.length], new boolean[rows.length]);
    for (int feature = 0; feature < columns.length; feature++) {
      for (int i = 0; i < rows.length; i++) {
        chosen.columns[feature][i] = columns[feature][rows[i]];
      }
    }
    for (int i = 0; i < rows.length; i++) {
      chosen.labels[i] = labels[rows[i]];
    }
    return chosen;
  }
}
