package org.isofront.numerics;

import org.isofront.image.ScalarMap;

/**
 * A third-order filter run forward and back (van Vliet, Young and Verbeek, 1998). Its poles are
 * raised to the power that gives exactly the wanted variance. The forward pass runs on past the end
 * of a line until it has settled, which starts the backward pass as a continued border would.
 */
final class RecursiveGaussian {
  private static final double PAIR_MODULUS = Math.hypot(1.41650, 1.00829);
  private static final double PAIR_ANGLE = Math.atan2(1.00829, 1.41650);
  private static final double REAL_POLE = 1.86543;
  private static final int LINES_PER_TASK = 64;

  private final int overrun;
  private final double first;
  private final double second;
  private final double third;
  private final double gain;

  /** Makes the filter for a standard deviation in voxels. */
  RecursiveGaussian(double sigma) {
    double scale = sigma / 2;
    for (int refinement = 0; refinement < 20; refinement++) {
      scale *= sigma / Math.sqrt(variance(scale));
    }
    double modulus = Math.pow(PAIR_MODULUS, -1 / scale);
    double real = Math.pow(REAL_POLE, -1 / scale);
    double pairSum = 2 * modulus * Math.cos(PAIR_ANGLE / scale);
    first = pairSum + real;
    second = -(modulus * modulus + pairSum * real);
    third = modulus * modulus * real;
    gain = 1 - first - second - third;
    overrun = (int) Math.ceil(6 * sigma);
  }

  /** Returns Σ 2d / (d − 1)² over the poles d, using 2d / (d − 1)² = 1 / (cosh(log d) − 1). */
  private static double variance(double scale) {
    double growth = Math.log(PAIR_MODULUS) / scale;
    double real = Math.cosh(growth) * Math.cos(PAIR_ANGLE / scale) - 1;
    double imaginary = Math.sinh(growth) * Math.sin(PAIR_ANGLE / scale);
    return 2 * real / (real * real + imaginary * imaginary)
        + 1 / (Math.cosh(Math.log(REAL_POLE) / scale) - 1);
  }

  /** Filters some values into a map, which may be their own. */
  void apply(float[] source, ScalarMap map, int axis) {
    int length = map.grid().size(axis);
    int stride = map.grid().stride(axis);
    float[] target = map.values();
    Parallel.ranges(
        source.length / length,
        LINES_PER_TASK,
        (from, to) -> {
          double[] line = new double[length + overrun];
          for (int number = from; number < to; number++) {
            int start = number % stride + number / stride * stride * length;
            for (int i = 0; i < line.length; i++) {
              line[i] = source[start + Math.min(i, length - 1) * stride];
            }
            sweep(line, 0, 1);
            sweep(line, line.length - 1, -1);
            for (int i = 0; i < length; i++) {
              target[start + i * stride] = (float) line[i];
            }
          }
        });
  }

  private void sweep(double[] line, int start, int step) {
    double oneBack = line[start];
    double twoBack = oneBack;
    double threeBack = oneBack;
    for (int i = start; i >= 0 && i < line.length; i += step) {
      line[i] = gain * line[i] + third * threeBack + second * twoBack + first * oneBack;
      threeBack = twoBack;
      twoBack = oneBack;
      oneBack = line[i];
    }
  }
}
