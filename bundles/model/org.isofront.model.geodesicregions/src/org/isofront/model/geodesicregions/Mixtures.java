package org.isofront.model.geodesicregions;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.isofront.api.Scan;
import org.isofront.image.Box;
import org.isofront.image.ScalarMap;
import org.isofront.levelset.Band;
import org.isofront.numerics.GaussianMixture;

/** The densities of the intensities inside and outside a start. */
record Mixtures(Scan scan, GaussianMixture inside, GaussianMixture outside) {
  private static final int SAMPLE = 2000;
  private static final double SUREST = 2;

  /**
   * Each Gaussian is widened by this share of the image's spread, or a blurred rim would belong to
   * neither region.
   */
  private static final double WIDENING = 0.4;

  static Mixtures fit(Scan scan, Band start, int components) {
    float[][] inside = columns(scan, start.sample(true, SAMPLE));
    float[][] outside = columns(scan, start.sample(false, SAMPLE));
    double variance =
        IntStream.range(0, inside.length)
            .mapToDouble(c -> pooledVariance(inside[c], outside[c]))
            .average()
            .orElseThrow();
    double ridge = WIDENING * WIDENING * variance + 1e-6;
    return new Mixtures(
        scan,
        GaussianMixture.fit(inside, components, ridge),
        GaussianMixture.fit(outside, components, ridge));
  }

  /** A side without voxels is described by the image's first. */
  private static float[][] columns(Scan scan, int[] voxels) {
    float[][] columns = new float[scan.channelCount()][Math.max(1, voxels.length)];
    for (int c = 0; c < columns.length; c++) {
      float[] values = scan.channel(c).values();
      for (int i = 0; i < columns[c].length; i++) {
        columns[c][i] = values[voxels.length == 0 ? 0 : voxels[i]];
      }
    }
    return columns;
  }

  /** Returns the variance of an even blend of two samples. */
  private static double pooledVariance(float[] one, float[] other) {
    double mean = (mean(one, value -> value) + mean(other, value -> value)) / 2;
    DoubleUnaryOperator square = value -> (value - mean) * (value - mean);
    return (mean(one, square) + mean(other, square)) / 2;
  }

  private static double mean(float[] values, DoubleUnaryOperator function) {
    return IntStream.range(0, values.length)
        .mapToDouble(i -> function.applyAsDouble(values[i]))
        .average()
        .orElseThrow();
  }

  /** Returns log(p₁ / p₀) on the crop to a box. */
  ScalarMap logRatio(Box box) {
    float[][] columns =
        scan.channels().stream().map(channel -> channel.crop(box).values()).toArray(float[][]::new);
    float[] within = inside.logDensity(columns);
    float[] beyond = outside.logDensity(columns);
    return ScalarMap.of(
        scan.grid().crop(box), i -> Math.clamp(within[i] - beyond[i], -SUREST, SUREST));
  }
}
