package org.isofront.numerics;

/** Solves A x = b for a symmetric positive definite A, preconditioned by its diagonal. */
public final class ConjugateGradient {
  private ConjugateGradient() {}

  /** A matrix, by what it does to a vector. */
  public interface Operator {
    void apply(double[] vector, double[] product);
  }

  /**
   * Returns x, starting from zero.
   *
   * @param tolerance the share of the first residual at which it stops
   */
  public static double[] solve(
      Operator matrix, double[] diagonal, double[] b, double tolerance, int mostIterations) {
    double[] x = new double[b.length];
    double[] residual = b.clone();
    double[] direction = new double[b.length];
    double[] product = new double[b.length];
    double error = error(residual, diagonal);
    double enough = tolerance * tolerance * error;
    double memory = 0;
    for (int iteration = 0; iteration < mostIterations && error > enough; iteration++) {
      for (int i = 0; i < x.length; i++) {
        direction[i] = residual[i] / diagonal[i] + memory * direction[i];
      }
      matrix.apply(direction, product);
      double length = error / dot(direction, product);
      for (int i = 0; i < x.length; i++) {
        x[i] += length * direction[i];
        residual[i] -= length * product[i];
      }
      double before = error;
      error = error(residual, diagonal);
      memory = error / before;
    }
    return x;
  }

  private static double error(double[] residual, double[] diagonal) {
    double sum = 0;
    for (int i = 0; i < residual.length; i++) {
      sum += residual[i] * residual[i] / diagonal[i];
    }
    return sum;
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }
}
