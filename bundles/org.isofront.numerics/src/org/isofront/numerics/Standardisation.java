package org.isofront.numerics;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The linear map that gives each column of a table the mean 0 and the variance 1. A constant column
 * becomes zero.
 */
public record Standardisation(double[] means, double[] factors) {
  private static final double CONSTANT = 1e-6;

  public static Standardisation of(float[][] columns) {
    double[] means = new double[columns.length];
    double[] factors = new double[columns.length];
    for (int k = 0; k < columns.length; k++) {
      double sum = 0;
      for (float value : columns[k]) {
        sum += value;
      }
      means[k] = sum / columns[k].length;
      double squares = 0;
      for (float value : columns[k]) {
        squares += (value - means[k]) * (value - means[k]);
      }
      double deviation = Math.sqrt(squares / columns[k].length);
      factors[k] = deviation > CONSTANT * Math.max(1, Math.abs(means[k])) ? 1 / deviation : 0;
    }
    return new Standardisation(means, factors);
  }

  public float[][] apply(float[][] columns) {
    return IntStream.range(0, columns.length)
        .mapToObj(k -> apply(columns[k], (float) means[k], (float) factors[k]))
        .toArray(float[][]::new);
  }

  private static float[] apply(float[] column, float mean, float factor) {
    float[] standard = new float[column.length];
    for (int i = 0; i < standard.length; i++) {
      standard[i] = (column[i] - mean) * factor;
    }
    return standard;
  }

  /**
   * Turns weights for standardised columns, followed by an intercept, into the same for the columns
   * as they were.
   */
  public double[] fold(double[] weights) {
    double[] raw = Arrays.copyOf(weights, means.length + 1);
    for (int k = 0; k < means.length; k++) {
      raw[k] *= factors[k];
      raw[means.length] -= raw[k] * means[k];
    }
    return raw;
  }
}
