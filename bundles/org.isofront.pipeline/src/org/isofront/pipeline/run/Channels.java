package org.isofront.pipeline.run;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.isofront.api.Normalisation;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Quantiles;

/**
 * The channels of the training scans, by which a new scan's are recognised.
 *
 * @param names those of the first training case
 * @param spacing the typical voxel size, in the anatomical frame
 * @param means of the profiles: per channel, some normalised percentiles and its correlation with
 *     each channel
 * @param deviations of the same over the training cases
 */
public record Channels(List<String> names, Vec3 spacing, double[] means, double[] deviations) {
  private static final double[] SHARES = {0.02, 0.1, 0.25, 0.75, 0.9, 0.98};
  private static final int SAMPLE_SIDE = 40;

  /** Few training cases say little about how much scans differ. */
  private static final double LEAST_DEVIATION = 0.1;

  /** Another order is clearly better if its misfit is lower by both this factor and this amount. */
  private static final double CLEAR_FACTOR = 2;

  private static final double CLEAR_AMOUNT = 10;

  public static Channels of(List<String> names, Vec3 spacing, List<double[]> profiles) {
    double[] means = new double[profiles.getFirst().length];
    double[] deviations = new double[means.length];
    Arrays.setAll(
        means, i -> profiles.stream().mapToDouble(profile -> profile[i]).average().orElseThrow());
    Arrays.setAll(
        deviations,
        i ->
            Math.sqrt(
                profiles.stream()
                    .mapToDouble(profile -> Math.pow(profile[i] - means[i], 2))
                    .average()
                    .orElseThrow()));
    return new Channels(names, spacing, means, deviations);
  }

  public static double[] profile(Image image) {
    List<float[]> samples = samples(image);
    return samples.stream()
        .flatMapToDouble(sample -> {
          Quantiles quantiles = Quantiles.of(sample);
          return DoubleStream.concat(
              Arrays.stream(SHARES).map(quantiles::at),
              samples.stream().mapToDouble(other -> correlation(sample, other)));
        })
        .toArray();
  }

  /**
   * Returns normalised values of each channel at the same places, without those where all are as in
   * the first corner.
   */
  private static List<float[]> samples(Image image) {
    Grid grid = image.grid();
    Grid sparse =
        grid.resized(axis ->
            Math.min(grid.size(axis), grid.dimensions() == 2 ? 4 * SAMPLE_SIDE : SAMPLE_SIDE));
    int[] places = Voxels.of(sparse, sparse.indices(sparse.bounds())).nearestIn(grid, Vec3.ZERO);
    int[] content =
        Arrays.stream(places)
            .filter(i ->
                image.channels().stream()
                    .anyMatch(channel -> channel.values()[i] != channel.values()[0]))
            .toArray();
    int[] used = content.length == 0 ? places : content;
    return image.channels().stream()
        .map(channel ->
            ScalarMap.of(Grid.ofPixels(used.length, 1, 1), i -> channel.values()[used[i]]))
        .map(sample -> Normalisation.of(sample).apply(sample).values())
        .toList();
  }

  private static double correlation(float[] one, float[] other) {
    return IntStream.range(0, one.length)
            .mapToDouble(i -> Math.clamp(one[i], -1, 1) * Math.clamp(other[i], -1, 1))
            .average()
            .orElseThrow()
        * 2;
  }

  /**
   * Refuses an image with another number of channels, or with two that fit clearly better the other
   * way round.
   */
  void check(Image image) {
    int count = names.size();
    if (image.channelCount() != count) {
      throw new InputException(
          "the image has "
              + image.channelCount()
              + " channel(s), but the training scans had "
              + count
              + " ("
              + String.join(", ", names)
              + "); give the same, in that order");
    }
    double[] profile = count > 1 ? profile(image) : means;
    for (int one = 0; one < count; one++) {
      for (int other = one + 1; other < count; other++) {
        double given = misfit(profile, one, other, false);
        double swapped = misfit(profile, one, other, true);
        if (given > CLEAR_FACTOR * swapped + CLEAR_AMOUNT) {
          throw new InputException(
              "the channels "
                  + image.channels().get(one).name()
                  + " and "
                  + image.channels().get(other).name()
                  + " fit the training's ("
                  + names.get(one)
                  + ", "
                  + names.get(other)
                  + ") clearly better the other way round; swap them");
        }
      }
    }
  }

  private double misfit(double[] profile, int one, int other, boolean swapped) {
    int width = SHARES.length + names.size();
    IntUnaryOperator order = c -> swapped && (c == one || c == other) ? one + other - c : c;
    double sum = 0;
    for (int channel : new int[] {one, other}) {
      for (int k = 0; k < width; k++) {
        int from =
            order.applyAsInt(channel) * width
                + (k < SHARES.length ? k : SHARES.length + order.applyAsInt(k - SHARES.length));
        sum +=
            Math.pow(
                (profile[from] - means[channel * width + k])
                    / Math.hypot(deviations[channel * width + k], LEAST_DEVIATION),
                2);
      }
    }
    return sum;
  }
}
