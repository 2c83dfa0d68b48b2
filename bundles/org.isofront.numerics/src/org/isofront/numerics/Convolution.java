package org.isofront.numerics;

import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;

/** Separable filtering and finite differences. The border continues outward. */
public final class Convolution {
  private Convolution() {}

  /** Returns Σ kernel[k] · map[i + k − radius] along an axis, for a kernel of odd length. */
  public static ScalarMap along(ScalarMap map, int axis, float... kernel) {
    Grid grid = map.grid();
    int[] sizes = {grid.nx(), grid.ny(), grid.nz()};
    return new ScalarMap(
        grid, AxisFilter.correlation(sizes[axis], kernel).apply(map.values(), sizes, axis));
  }

  /** Returns the central difference along an axis, per unit of length. */
  public static ScalarMap derivative(ScalarMap map, int axis) {
    float half = (float) (0.5 / map.grid().spacing().get(axis));
    return along(map, axis, -half, 0, half);
  }

  /** Returns the second difference along an axis, per squared unit of length. */
  public static ScalarMap secondDerivative(ScalarMap map, int axis) {
    float weight = (float) Math.pow(map.grid().spacing().get(axis), -2);
    return along(map, axis, weight, -2 * weight, weight);
  }

  /** Returns the length of the gradient, by central differences. */
  public static ScalarMap gradientMagnitude(ScalarMap map) {
    float[] squares = new float[map.values().length];
    for (int axis = 0; axis < map.grid().dimensions(); axis++) {
      float[] slope = derivative(map, axis).values();
      for (int i = 0; i < squares.length; i++) {
        squares[i] += slope[i] * slope[i];
      }
    }
    for (int i = 0; i < squares.length; i++) {
      squares[i] = (float) Math.sqrt(squares[i]);
    }
    return new ScalarMap(map.grid(), squares);
  }
}
