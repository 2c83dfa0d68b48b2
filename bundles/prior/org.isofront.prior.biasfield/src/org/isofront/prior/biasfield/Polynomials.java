package org.isofront.prior.biasfield;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Parallel;

/**
 * The monomials up to a degree, in coordinates that run from −1 to 1 across a grid. The first is
 * the constant.
 */
final class Polynomials {
  private final Grid grid;
  private final int degree;
  private final List<int[]> powers = new ArrayList<>();

  Polynomials(Grid grid, int degree) {
    this.grid = grid;
    this.degree = degree;
    for (int z = 0; z <= Math.min(degree, grid.nz() - 1); z++) {
      for (int y = 0; y + z <= degree; y++) {
        for (int x = 0; x + y + z <= degree; x++) {
          powers.add(new int[] {x, y, z});
        }
      }
    }
  }

  int count() {
    return powers.size();
  }

  /** Returns a monomial's degree. */
  int degree(int monomial) {
    return Arrays.stream(powers.get(monomial)).sum();
  }

  /** Returns each monomial's value at a voxel. */
  double[] at(int voxel) {
    Vec3 place = Vec3.of(axis -> scaled(grid.coordinate(voxel, axis), axis));
    return powers.stream()
        .mapToDouble(power ->
            Math.pow(place.x(), power[0])
                * Math.pow(place.y(), power[1])
                * Math.pow(place.z(), power[2]))
        .toArray();
  }

  private double scaled(int index, int axis) {
    return (2 * index + 1.0) / grid.size(axis) - 1;
  }

  /**
   * Returns a polynomial's values, kept within bounds. Along a row it is a polynomial in x alone.
   */
  ScalarMap evaluate(double[] coefficients, float least, float most) {
    ScalarMap map = new ScalarMap(grid);
    Parallel.each(
        grid.ny() * grid.nz(),
        row -> {
          double[] inRow = new double[degree + 1];
          for (int k = 0; k < coefficients.length; k++) {
            int[] power = powers.get(k);
            inRow[power[0]] +=
                coefficients[k]
                    * Math.pow(scaled(row % grid.ny(), 1), power[1])
                    * Math.pow(scaled(row / grid.ny(), 2), power[2]);
          }
          for (int x = 0; x < grid.nx(); x++) {
            double place = scaled(x, 0);
            double value = 0;
            for (int power = degree; power >= 0; power--) {
              value = value * place + inRow[power];
            }
            map.values()[row * grid.nx() + x] = Math.clamp((float) value, least, most);
          }
        });
    return map;
  }
}
