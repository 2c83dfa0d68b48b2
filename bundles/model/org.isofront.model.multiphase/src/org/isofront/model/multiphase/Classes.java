package org.isofront.model.multiphase;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.isofront.api.Normalisation;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.GoldenSection;

/** The mean intensities of at least two classes, by class and channel, from dark to bright. */
record Classes(double[][] means) {
  private static final int SAMPLE = 4000;
  private static final int ROUNDS = 20;

  /** This share of the voxels is sampled: those off the edges, where classes mix. */
  private static final double FLAT_SHARE = 0.6;

  private static final double LEAST_SEPARATION = 1e-3;

  static Classes given(List<Double> means, Normalisation normalisation) {
    if (means.size() < 2 || means.size() > 8 || Set.copyOf(means).size() < means.size()) {
      throw new InputException(
          "multiphase takes 2 to 8 different means, not "
              + means
              + "; give one per region, or none");
    }
    return new Classes(
        means.stream()
            .sorted()
            .map(mean -> new double[] {(mean - normalisation.centre()) / normalisation.spread()})
            .toArray(double[][]::new));
  }

  /**
   * Returns the most classes, by k-means, whose means all differ by so many sums of their
   * deviations.
   */
  static Classes found(List<ScalarMap> channels, int most, double separation) {
    double[][] rows = flatSample(channels);
    for (int count = most; count > 2; count--) {
      Classes classes = cluster(rows, count);
      if (classes.areApart(rows, separation)) {
        return classes;
      }
    }
    return cluster(rows, 2);
  }

  private static double[][] flatSample(List<ScalarMap> channels) {
    Grid grid = channels.getFirst().grid();
    List<float[]> smooth =
        channels.stream()
            .map(channel -> Gaussian.smooth(channel, 0.7 * grid.finestSpacing()).values())
            .toList();
    int[] voxels =
        IntStream.range(0, SAMPLE).map(i -> GoldenSection.index(i, grid.voxelCount())).toArray();
    double[] roughness =
        Arrays.stream(voxels)
            .mapToDouble(voxel ->
                smooth.stream().mapToDouble(values -> roughness(values, grid, voxel)).sum())
            .toArray();
    double limit = Arrays.stream(roughness).sorted().toArray()[(int) (FLAT_SHARE * SAMPLE)];
    return IntStream.range(0, SAMPLE)
        .filter(i -> roughness[i] <= limit)
        .mapToObj(i -> smooth.stream().mapToDouble(values -> values[voxels[i]]).toArray())
        .toArray(double[][]::new);
  }

  private static double roughness(float[] values, Grid grid, int voxel) {
    return IntStream.range(0, grid.dimensions())
        .map(grid::stride)
        .mapToDouble(stride ->
            Math.abs(
                values[Math.min(values.length - 1, voxel + stride)]
                    - values[Math.max(0, voxel - stride)]))
        .sum();
  }

  /** Lloyd's method, from the first row and then each time the row farthest from all means. */
  private static Classes cluster(double[][] rows, int count) {
    List<double[]> first = new ArrayList<>(Collections.singletonList(rows[0]));
    while (first.size() < count) {
      first.add(
          Collections.max(
              Arrays.asList(rows),
              Comparator.comparingDouble(row ->
                  first.stream().mapToDouble(mean -> squared(row, mean)).min().orElseThrow())));
    }
    Classes classes = new Classes(first.toArray(double[][]::new));
    for (int round = 0; round < ROUNDS; round++) {
      classes = classes.recentred(rows);
    }
    Arrays.sort(classes.means, Comparator.comparingDouble(mean -> Arrays.stream(mean).sum()));
    return classes;
  }

  private Classes recentred(double[][] rows) {
    double[][] moved = Arrays.stream(means).map(double[]::clone).toArray(double[][]::new);
    int[] counts = new int[means.length];
    for (double[] row : rows) {
      int nearest = nearest(row);
      counts[nearest]++;
      for (int c = 0; c < row.length; c++) {
        moved[nearest][c] += (row[c] - moved[nearest][c]) / counts[nearest];
      }
    }
    return new Classes(moved);
  }

  private boolean areApart(double[][] rows, double separation) {
    double[] deviations =
        IntStream.range(0, means.length)
            .mapToDouble(k ->
                Math.sqrt(
                    Arrays.stream(rows)
                        .filter(row -> nearest(row) == k)
                        .mapToDouble(row -> squared(row, means[k]))
                        .average()
                        .orElse(0)))
            .toArray();
    return IntStream.range(0, means.length)
        .allMatch(a ->
            IntStream.range(0, a)
                .allMatch(b ->
                    Math.sqrt(squared(means[a], means[b]))
                        > LEAST_SEPARATION + separation * (deviations[a] + deviations[b])));
  }

  int nearest(double[] row) {
    int nearest = 0;
    for (int k = 1; k < means.length; k++) {
      nearest = squared(row, means[k]) < squared(row, means[nearest]) ? k : nearest;
    }
    return nearest;
  }

  /** Returns the least distance between two means, but not zero. */
  double leastSeparation() {
    return LEAST_SEPARATION
        + Math.sqrt(
            IntStream.range(0, means.length)
                .boxed()
                .flatMapToDouble(
                    a -> IntStream.range(0, a).mapToDouble(b -> squared(means[a], means[b])))
                .min()
                .orElseThrow());
  }

  private static double squared(double[] one, double[] other) {
    double sum = 0;
    for (int c = 0; c < one.length; c++) {
      sum += (one[c] - other[c]) * (one[c] - other[c]);
    }
    return sum;
  }
}
