package org.isofront.classifier.boosting;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.isofront.numerics.Logistic;

/**
 * The gradient and curvature of the logistic loss for the samples drawn for one tree, weighted so
 * that their sums are unbiased. Both are whole multiples of a unit and share one long, so that one
 * exact addition sums them.
 */
record Gradients(int[] rows, long[] pairs, double unit) {
  private static final double SHARE = 0.25;
  private static final int LEAST_DRAWN = 4000;
  private static final double UNITS_IN_ALL = 1 << 30;

  static Gradients draw(float[] scores, boolean[] labels, RandomGenerator random) {
    float[] errors = new float[scores.length];
    double total = 0;
    for (int i = 0; i < errors.length; i++) {
      errors[i] = (float) Logistic.sigmoid(labels[i] ? -scores[i] : scores[i]);
      total += importance(errors[i]);
    }
    double rate =
        scores.length <= LEAST_DRAWN
            ? Double.POSITIVE_INFINITY
            : Math.max(LEAST_DRAWN, SHARE * scores.length) / total;
    double unit = total / UNITS_IN_ALL;
    int[] rows = new int[errors.length];
    long[] pairs = new long[errors.length];
    int count = 0;
    double due = random.nextDouble();
    for (int i = 0; i < errors.length; i++) {
      double chance = Math.min(1, rate * importance(errors[i]));
      due += chance;
      if (due >= 1) {
        due--;
        double size = errors[i] / (chance * unit);
        pairs[count] =
            (Math.round(labels[i] ? -size : size) << 32) + Math.round(size * (1 - errors[i]));
        rows[count++] = i;
      }
    }
    return new Gradients(Arrays.copyOf(rows, count), Arrays.copyOf(pairs, count), unit);
  }

  private static double importance(float error) {
    return error + 1e-3;
  }

  double gradient(long sum) {
    return (sum >> 32) * unit;
  }

  double curvature(long sum) {
    return (int) sum * unit;
  }
}
