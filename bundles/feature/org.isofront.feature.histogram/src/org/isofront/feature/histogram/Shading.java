package org.isofront.feature.histogram;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Pointwise;

/**
 * The slow trend of a channel, as a polynomial in the position. It is fitted by reweighted least
 * squares under Cauchy's loss, one degree after another, so it follows the tissue that fills most
 * of the image and passes over the rest.
 */
final class Shading {
  private static final int SAMPLES = 2000;
  private static final int REFITS = 8;

  private Shading() {}

  /** Returns a channel less its trend of a degree; for 0, the channel itself. */
  static ScalarMap removed(ScalarMap channel, int degree) {
    if (degree == 0) {
      return channel;
    }
    Grid grid = channel.grid();
    float[] values = channel.values();
    int[] voxels = new SplittableRandom(1).ints(SAMPLES, 0, values.length).toArray();
    IntToDoubleFunction trend = _ -> 0;
    for (int refit = 0; refit < degree * REFITS; refit++) {
      trend = refit(channel, voxels, powers(grid.dimensions(), 1 + refit / REFITS), trend);
    }
    IntToDoubleFunction fitted = trend;
    return Pointwise.values(grid, i -> values[i] - fitted.applyAsDouble(i));
  }

  private static IntToDoubleFunction refit(
      ScalarMap channel, int[] voxels, int[][] powers, IntToDoubleFunction trend) {
    double[] misses =
        IntStream.of(voxels)
            .mapToDouble(i -> Math.abs(channel.values()[i] - trend.applyAsDouble(i)))
            .toArray();
    double typical = Math.max(1e-6, DoubleStream.of(misses).sorted().toArray()[misses.length / 2]);
    double[][] normal = new double[powers.length][powers.length];
    double[] right = new double[powers.length];
    for (int s = 0; s < voxels.length; s++) {
      double weight = 1 / (1 + Math.pow(misses[s] / typical, 2));
      double[] terms = terms(channel.grid(), voxels[s], powers);
      for (int k = 0; k < terms.length; k++) {
        right[k] += weight * terms[k] * channel.values()[voxels[s]];
        for (int l = 0; l < terms.length; l++) {
          normal[k][l] += weight * terms[k] * terms[l];
        }
      }
    }
    double[] coefficients =
        new SingularValueDecomposition(MatrixUtils.createRealMatrix(normal))
            .getSolver()
            .getInverse()
            .operate(right);
    return voxel -> {
      double[] terms = terms(channel.grid(), voxel, powers);
      double sum = 0;
      for (int k = 0; k < terms.length; k++) {
        sum += coefficients[k] * terms[k];
      }
      return sum;
    };
  }

  /** Returns each monomial as the axes whose coordinates it multiplies. */
  private static int[][] powers(int dimensions, int degree) {
    List<int[]> monomials = new ArrayList<>(List.of(new int[0]));
    for (int first = 0; first < dimensions; first++) {
      monomials.add(new int[] {first});
      for (int second = 0; degree > 1 && second <= first; second++) {
        monomials.add(new int[] {first, second});
      }
    }
    return monomials.toArray(int[][]::new);
  }

  private static double[] terms(Grid grid, int voxel, int[][] powers) {
    double[] terms = new double[powers.length];
    for (int k = 0; k < terms.length; k++) {
      terms[k] = 1;
      for (int axis : powers[k]) {
        terms[k] *= (double) grid.coordinate(voxel, axis) / grid.size(axis) - 0.5;
      }
    }
    return terms;
  }
}
