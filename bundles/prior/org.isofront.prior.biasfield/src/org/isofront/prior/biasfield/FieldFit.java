package org.isofront.prior.biasfield;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.isofront.numerics.Quantiles;

/**
 * One channel's field b, fitted to a sample of voxels by alternating with the regions' constants c.
 * A voxel counts less the farther it lies from b · c (Geman and McClure's weights), so neither
 * other tissue nor the part of the object that the front has yet to reach is taken for the field.
 */
final class FieldFit {
  private static final int ROUNDS = 4;
  private static final double MEDIANS_PER_SCALE = 4;

  /** The cost of a squared coefficient, which keeps the field flat where the image is dark. */
  private static final double RIDGE = 1e-4;

  private final Polynomials polynomials;
  private final double[][] monomials;
  private final float[] values;
  private double[] coefficients;

  /** Starts from a flat field, for voxels with these monomials and values. */
  FieldFit(Polynomials polynomials, double[][] monomials, float[] values) {
    this.polynomials = polynomials;
    this.monomials = monomials;
    this.values = values;
    coefficients = new double[polynomials.count()];
    coefficients[0] = 1;
  }

  /**
   * Returns the coefficients, of which the first is one, after fitting them to the voxels' present
   * sides.
   */
  double[] refit(boolean[] inside) {
    for (int round = 0; round < ROUNDS; round++) {
      double[] field = new double[values.length];
      Arrays.setAll(
          field,
          i ->
              new ArrayRealVector(monomials[i], false)
                  .dotProduct(new ArrayRealVector(coefficients, false)));
      double[] constants = new double[values.length];
      double[] weights = new double[values.length];
      describe(
          IntStream.range(0, values.length).filter(i -> inside[i]).toArray(),
          field,
          constants,
          weights);
      describe(
          IntStream.range(0, values.length).filter(i -> !inside[i]).toArray(),
          field,
          constants,
          weights);
      solve(inside, field, constants, weights);
    }
    return coefficients;
  }

  /** Gives the voxels of one region its constant, and their weights. */
  private void describe(int[] region, double[] field, double[] constants, double[] weights) {
    float[] scratch = new float[region.length];
    for (int i = 0; i < region.length; i++) {
      scratch[i] = (float) (values[region[i]] / field[region[i]]);
    }
    double constant = Quantiles.of(scratch).median();
    for (int i = 0; i < region.length; i++) {
      scratch[i] = (float) Math.abs(values[region[i]] - constant * field[region[i]]);
    }
    double scale =
        MEDIANS_PER_SCALE * Quantiles.of(scratch).median()
            + 1e-3 * Math.abs(constant)
            + Float.MIN_NORMAL;
    for (int i = 0; i < region.length; i++) {
      constants[region[i]] = constant;
      weights[region[i]] = Math.pow(1 + Math.pow(scratch[i] / scale, 2), -2);
    }
  }

  /**
   * Takes a Gauss–Newton step in the relative changes of both constants, and in all coefficients
   * but the first.
   */
  private void solve(boolean[] inside, double[] field, double[] constants, double[] weights) {
    int count = coefficients.length + 1;
    double[][] normal = new double[count][count];
    double[] right = new double[count];
    double[] derivative = new double[count];
    double mass = 0;
    for (int i = 0; i < values.length; i++) {
      for (int k = 1; k < coefficients.length; k++) {
        derivative[k] = constants[i] * monomials[i][k];
      }
      derivative[0] = inside[i] ? constants[i] * field[i] : 0;
      derivative[count - 1] = constants[i] * field[i] - derivative[0];
      accumulate(normal, right, derivative, weights[i], values[i] - constants[i] * field[i]);
      mass += weights[i] * (values[i] * values[i] + constants[i] * constants[i]);
    }
    if (mass > 0) {
      step(normal, right, RIDGE * mass);
    }
  }

  private static void accumulate(
      double[][] normal, double[] right, double[] derivative, double weight, double residual) {
    for (int k = 0; k < right.length; k++) {
      right[k] += weight * derivative[k] * residual;
      for (int l = 0; l < right.length; l++) {
        normal[k][l] += weight * derivative[k] * derivative[l];
      }
    }
  }

  private void step(double[][] normal, double[] right, double ridge) {
    normal[0][0] += ridge;
    normal[right.length - 1][right.length - 1] += ridge;
    for (int k = 1; k < coefficients.length; k++) {
      double cost = ridge * Math.pow(polynomials.degree(k), 2);
      normal[k][k] += cost;
      right[k] -= cost * coefficients[k];
    }
    double[] change =
        new LUDecomposition(MatrixUtils.createRealMatrix(normal), 0)
            .getSolver()
            .solve(new ArrayRealVector(right))
            .toArray();
    coefficients =
        IntStream.range(0, coefficients.length)
            .mapToDouble(k -> k == 0 ? 1 : coefficients[k] + change[k])
            .toArray();
  }
}
