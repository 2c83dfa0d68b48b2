package org.isofront.numerics;

/** Solves A x = b for a symmetric positive definite A, preconditioned by its diagonal. */
public final class ConjugateGradient {
  private static final int UNKNOWNS_PER_TASK = 1 << 12;

  private final double[] diagonal;
  private final double[] x;
  private final double[] residual;
  private final double[] direction;
  private final double[] product;

  /** A matrix, by what it does to a vector. */
  public interface Operator {
    void apply(double[] vector, double[] product);
  }

  private ConjugateGradient(double[] diagonal, double[] b) {
    this.diagonal = diagonal;
    x = new double[b.length];
    residual = b.clone();
    direction = new double[b.length];
    product = new double[b.length];
  }

  /**
   * Returns x, starting from zero.
   *
   * @param tolerance the share of the first residual at which it stops
   */
  public static double[] solve(
      Operator matrix, double[] diagonal, double[] b, double tolerance, int mostIterations) {
    return new ConjugateGradient(diagonal, b).iterate(matrix, tolerance, mostIterations);
  }

  private double[] iterate(Operator matrix, double tolerance, int mostIterations) {
    double error = Parallel.sum(x.length, UNKNOWNS_PER_TASK, this::error);
    double enough = tolerance * tolerance * error;
    double before = Double.POSITIVE_INFINITY;
    for (int iteration = 0; iteration < mostIterations && error > enough; iteration++) {
      double memory = error / before;
      Parallel.ranges(x.length, UNKNOWNS_PER_TASK, (from, to) -> turn(memory, from, to));
      matrix.apply(direction, product);
      double length = error / Parallel.sum(x.length, UNKNOWNS_PER_TASK, this::curvature);
      before = error;
      error = Parallel.sum(x.length, UNKNOWNS_PER_TASK, (from, to) -> step(length, from, to));
    }
    return x;
  }

  private void turn(double memory, int from, int to) {
    for (int i = from; i < to; i++) {
      direction[i] = residual[i] / diagonal[i] + memory * direction[i];
    }
  }

  private double curvature(int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += direction[i] * product[i];
    }
    return sum;
  }

  /** Moves along the direction, and returns the error that is left. */
  private double step(double length, int from, int to) {
    for (int i = from; i < to; i++) {
      x[i] += length * direction[i];
      residual[i] -= length * product[i];
    }
    return error(from, to);
  }

  private double error(int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += residual[i] * residual[i] / diagonal[i];
    }
    return sum;
  }
}
