package org.isofront.classifier.svm;

import org.isofront.api.classifier.Samples;
import org.isofront.numerics.Columns;
import org.isofront.numerics.LogisticLoss;

/**
 * Platt's sigmoid P(object | B) = 1 / (1 + exp(e₁ B + e₂)), (2.25) of the chapter.
 *
 * @param slope e₁
 * @param offset e₂
 */
record Platt(double slope, double offset) {
  /**
   * Minimises the cross-entropy (2.26), in which both labels have equal weight. The targets are
   * Platt's own, (N₊ + 1) / (N₊ + 2) and 1 / (N₋ + 2), since the printed 1 and 0 drive the slope to
   * infinity where the samples are separable.
   */
  static Platt fit(float[] decisions, Samples samples) {
    float objects = samples.rowsOf(true).length;
    float others = samples.count() - objects;
    float[][] columns = {decisions, Columns.constant(decisions.length, 1)};
    // The weights sum to the number of samples, which makes the optimiser's tolerance tight enough
    // for targets so near to 0 and 1.
    float[] weights =
        samples.targets(
            (float) Machine.balance(samples, true), (float) Machine.balance(samples, false));
    double[] best =
        new LogisticLoss(
                columns,
                new float[decisions.length],
                samples.targets((objects + 1) / (objects + 2), 1 / (others + 2)),
                weights)
            .minimise(0, () -> {});
    return new Platt(-best[0], -best[1]);
  }
}
