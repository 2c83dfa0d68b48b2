package org.isofront.classifier.svm;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.State;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Standardisation;

/**
 * Takes some consecutive features to where a machine measures distances.
 *
 * @param first the number of the first of them
 * @param bins the places among them of the bins of histograms
 */
record Embedding(int first, int[] bins, Standardisation standard) {
  /**
   * Standardises the features, but the root bins of each histogram by one factor, which keeps
   * Hellinger's distance.
   */
  static Embedding of(List<FeatureGroup> groups, int first, float[][] columns) {
    List<FeatureGroup> owners =
        groups.stream()
            .flatMap(group -> Collections.nCopies(group.size(), group).stream())
            .toList();
    int[] bins =
        IntStream.range(0, owners.size()).filter(k -> owners.get(k).distribution()).toArray();
    Standardisation standard = Standardisation.of(rooted(columns, first, owners.size(), bins));
    double[] own = standard.factors().clone();
    for (int bin : bins) {
      double variance =
          IntStream.of(bins)
              .filter(k -> owners.get(k) == owners.get(bin))
              .mapToDouble(k -> own[k] == 0 ? 0 : 1 / (own[k] * own[k]))
              .average()
              .orElseThrow();
      standard.factors()[bin] = variance > 0 ? 1 / Math.sqrt(variance) : 0;
    }
    return new Embedding(first, bins, standard);
  }

  static Embedding of(State state) {
    return new Embedding(
        (int) state.number("first"),
        state.ints("bins"),
        new Standardisation(state.doubles("means"), state.doubles("factors")));
  }

  State state() {
    return State.EMPTY
        .with("first", first)
        .with("bins", bins)
        .with("means", standard.means())
        .with("factors", standard.factors());
  }

  int size() {
    return standard.means().length;
  }

  float[][] apply(float[][] columns) {
    return standard.apply(rooted(columns, first, size(), bins));
  }

  private static float[][] rooted(float[][] columns, int first, int size, int[] bins) {
    float[][] part = Arrays.copyOfRange(columns, first, first + size);
    for (int bin : bins) {
      part[bin] = Columns.roots(part[bin]);
    }
    return part;
  }
}
