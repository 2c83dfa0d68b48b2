package org.isofront.numerics;

import java.util.Arrays;

/**
 * The cross-entropy Σᵢ weightᵢ [log(1 + exp zᵢ) − targetᵢ zᵢ] of the log-odds zᵢ = offsetᵢ + Σₖ cₖ
 * columnₖᵢ, as a function of the coefficients c. Logistic regression, Platt's sigmoid and the
 * pseudo-likelihood of a binary field all have this form.
 *
 * @param targets the wanted probability of each row
 */
public record LogisticLoss(float[][] columns, float[] offsets, float[] targets, float[] weights)
    implements BoundedLbfgs.Objective {
  private static final int ROWS_PER_TASK = 2048;
  private static final double TOLERANCE = 1e-4;
  private static final int STEPS = 200;

  /** Returns the mean loss over the rows, without offsets. */
  public static LogisticLoss mean(float[][] columns, float[] targets) {
    int rows = targets.length;
    return new LogisticLoss(columns, new float[rows], targets, Columns.constant(rows, 1f / rows));
  }

  @Override
  public double evaluate(double[] coefficients, double[] gradient) {
    double loss = 0;
    for (double[] part :
        Parallel.map(
            Math.ceilDiv(targets.length, ROWS_PER_TASK),
            task -> part(coefficients, task * ROWS_PER_TASK))) {
      Arrays.setAll(gradient, k -> gradient[k] + part[k]);
      loss += part[columns.length];
    }
    return loss;
  }

  /**
   * Returns the coefficients that minimise this loss plus ½ Σ penaltyₖ cₖ².
   *
   * @param least a lower bound for each coefficient
   * @param poll runs at each evaluation, and may throw to stop the work
   */
  public double[] minimise(double[] penalties, double[] least, Runnable poll) {
    BoundedLbfgs.Objective penalised =
        (point, gradient) -> {
          poll.run();
          double loss = evaluate(point, gradient);
          for (int k = 0; k < point.length; k++) {
            loss += penalties[k] * point[k] * point[k] / 2;
            gradient[k] += penalties[k] * point[k];
          }
          return loss;
        };
    return new BoundedLbfgs(penalised, least, filled(Double.POSITIVE_INFINITY))
        .minimise(filled(0), TOLERANCE, STEPS);
  }

  /**
   * Returns the same without bounds, and with one penalty for all coefficients but the last, which
   * is an intercept.
   */
  public double[] minimise(double penalty, Runnable poll) {
    double[] penalties = filled(penalty);
    penalties[columns.length - 1] = 0;
    return minimise(penalties, filled(Double.NEGATIVE_INFINITY), poll);
  }

  private double[] filled(double value) {
    double[] values = new double[columns.length];
    Arrays.fill(values, value);
    return values;
  }

  /** Returns the gradient over one task's rows, followed by their loss. */
  private double[] part(double[] coefficients, int from) {
    double[] work = new double[Math.min(ROWS_PER_TASK, targets.length - from)];
    for (int k = 0; k < columns.length; k++) {
      addScaled(columns[k], from, coefficients[k], work);
    }
    double[] result = new double[columns.length + 1];
    for (int i = 0; i < work.length; i++) {
      int row = from + i;
      double logOdds = work[i] + offsets[row];
      result[columns.length] +=
          weights[row] * (Logistic.softplus(logOdds) - targets[row] * logOdds);
      work[i] = weights[row] * (Logistic.sigmoid(logOdds) - targets[row]);
    }
    for (int k = 0; k < columns.length; k++) {
      result[k] = dot(columns[k], from, work);
    }
    return result;
  }

  private static void addScaled(float[] column, int from, double factor, double[] sums) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += factor * column[from + i];
    }
  }

  private static double dot(float[] column, int from, double[] errors) {
    double sum = 0;
    for (int i = 0; i < errors.length; i++) {
      sum += column[from + i] * errors[i];
    }
    return sum;
  }
}
