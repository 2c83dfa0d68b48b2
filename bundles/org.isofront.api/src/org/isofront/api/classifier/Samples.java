package org.isofront.api.classifier;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.numerics.Columns;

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
    boolean[] chosen = new boolean[rows.length];
    for (int i = 0; i < rows.length; i++) {
      chosen[i] = labels[rows[i]];
    }
    return new Samples(groups, Columns.select(columns, rows), chosen);
  }

  /**
   * Returns about a number of the samples at most, with the labels in their shares, and neither
   * lost.
   */
  public Samples thinned(int most) {
    return count() <= most
        ? this
        : select(
            Stream.of(rowsOf(true), rowsOf(false))
                .flatMapToInt(rows ->
                    IntStream.of(
                        Columns.thin(rows, (int) Math.ceilDiv((long) most * rows.length, count()))))
                .sorted()
                .toArray());
  }

  /** Returns one value for each sample of the object, and another for each of the background. */
  public float[] targets(float object, float background) {
    float[] targets = new float[count()];
    for (int i = 0; i < targets.length; i++) {
      targets[i] = labels[i] ? object : background;
    }
    return targets;
  }
}
