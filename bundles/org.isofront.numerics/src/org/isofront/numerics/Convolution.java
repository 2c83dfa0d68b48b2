package org.isofront.numerics;

import java.util.function.IntFunction;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;

/** Separable filtering and finite differences. The border continues outward. */
public final class Convolution {
  private Convolution() {}

  /** Returns Σ kernel[k] · map[i + k − radius] along an axis, for a kernel of odd length. */
  public static ScalarMap along(ScalarMap map, int axis, float... kernel) {
    ScalarMap filtered = new ScalarMap(map.grid());
    new LineKernel(kernel, map.grid(), axis).apply(map.values(), filtered.values());
    return filtered;
  }

  /** Returns the central difference along an axis, per unit of length. */
  public static ScalarMap derivative(ScalarMap map, int axis) {
    float half = (float) (0.5 / map.grid().spacing().get(axis));
    return along(map, axis, -half, 0, half);
  }

  /** Returns the length of the gradient, by central differences. */
  public static ScalarMap gradientMagnitude(ScalarMap map) {
    return norm(map.grid(), map.grid().dimensions(), axis -> derivative(map, axis));
  }

  /** Returns the root of the sum of the squares of some maps, of which it holds one at a time. */
  static ScalarMap norm(Grid grid, int count, IntFunction<ScalarMap> parts) {
    float[] sums = new float[grid.voxelCount()];
    for (int k = 0; k < count; k++) {
      float[] part = parts.apply(k).values();
      for (int i = 0; i < sums.length; i++) {
        sums[i] += part[i] * part[i];
      }
    }
    for (int i = 0; i < sums.length; i++) {
      sums[i] = (float) Math.sqrt(sums[i]);
    }
    return new ScalarMap(grid, sums);
  }
}
