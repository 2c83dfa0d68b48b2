package org.isofront.model.geodesicregions;

import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.Scan;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.levelset.Band;
import org.isofront.numerics.GaussianMixture;

/** The densities of the intensities inside and outside a start. */
record Mixtures(Scan scan, GaussianMixture inside, GaussianMixture outside) {
  private static final int SAMPLE = 2000;
  private static final float SUREST = 2;
  private static final int TABLE = 4096;

  /** The table reaches so many deviations beyond every mean. */
  private static final double TABLE_REACH = 6;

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

  /**
   * Returns the source of log(p₁ / p₀) on the crop to any box. For one channel it reads a table.
   */
  Function<Box, ScalarMap> logRatios() {
    if (scan.channelCount() > 1) {
      return box ->
          new ScalarMap(
              scan.grid().crop(box),
              logRatio(
                  scan.channels().stream()
                      .map(channel -> channel.crop(box).values())
                      .toArray(float[][]::new)));
    }
    DoubleSummaryStatistics range =
        Stream.concat(inside.bells().stream(), outside.bells().stream())
            .flatMapToDouble(bell ->
                DoubleStream.of(-TABLE_REACH, TABLE_REACH)
                    .map(deviations -> bell.mean()[0] + deviations * bell.factor()[0]))
            .summaryStatistics();
    double step = (range.getMax() - range.getMin()) / (TABLE - 1);
    Grid line = Grid.ofPixels(TABLE, 1, 1);
    ScalarMap table =
        new ScalarMap(
            line,
            logRatio(new float[][] {ScalarMap.of(line, i -> range.getMin() + i * step).values()}));
    return box ->
        scan.channel(0)
            .crop(box)
            .map(value -> table.interpolate((value - range.getMin()) / step, 0, 0));
  }

  private float[] logRatio(float[][] columns) {
    float[] ratios = inside.logDensity(columns);
    float[] beyond = outside.logDensity(columns);
    for (int i = 0; i < ratios.length; i++) {
      ratios[i] = Math.clamp(ratios[i] - beyond[i], -SUREST, SUREST);
    }
    return ratios;
  }
}
