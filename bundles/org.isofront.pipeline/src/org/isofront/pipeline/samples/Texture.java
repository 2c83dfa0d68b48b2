package org.isofront.pipeline.samples;

import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Resampling;

/** Random fields with zero mean and unit variance. */
final class Texture {
  private Texture() {}

  /** Returns blotches whose size is a few σ, in the grid's unit. */
  static float[] smooth(Grid grid, double sigma, Random random) {
    return field(grid, sigma, random, noise -> Gaussian.smooth(noise, sigma));
  }

  /** Returns a field of one wavelength, about 6 σ, whose zeros wind like a labyrinth. */
  static float[] folded(Grid grid, double sigma, Random random) {
    return field(
        grid, sigma / 2, random, noise -> bandPass(bandPass(noise, 0.8 * sigma), 0.8 * sigma));
  }

  private static ScalarMap bandPass(ScalarMap map, double sigma) {
    float[] fine = Gaussian.smooth(map, sigma).values();
    float[] coarse = Gaussian.smooth(map, 1.3 * sigma).values();
    return ScalarMap.of(map.grid(), i -> fine[i] - coarse[i]);
  }

  /** Filters noise with a margin, as the border would be rougher, and no finer than is needed. */
  private static float[] field(
      Grid grid, double detail, Random random, UnaryOperator<ScalarMap> filter) {
    Grid coarse =
        Resampling.withSpacing(grid, Vec3.ONES.times(Math.max(detail / 2, grid.finestSpacing())));
    Grid wide = coarse.crop(coarse.bounds().grow(axis -> axis < grid.dimensions() ? 6 : 0));
    float[] noise = new float[wide.voxelCount()];
    for (int i = 0; i < noise.length; i++) {
      noise[i] = random.nextFloat() - 0.5f;
    }
    ScalarMap field = Resampling.linear(filter.apply(new ScalarMap(wide, noise)), grid);
    float[] values = field.values();
    double spread =
        Math.sqrt(
            IntStream.range(0, values.length)
                .mapToDouble(i -> values[i] * values[i])
                .average()
                .orElseThrow());
    return field.map(value -> value / spread).values();
  }
}
