package org.isofront.experiment.statistics;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/**
 * What a box plot shows (Tukey, 1977).
 *
 * @param low the least value within 1.5 times the box's length below it
 * @param high the greatest, likewise
 */
public record Quartiles(double low, double first, double median, double third, double high) {
  /** Takes at least one value. */
  public static Quartiles of(double[] values) {
    double first = quantile(values, 0.25);
    double third = quantile(values, 0.75);
    DoubleSummaryStatistics near =
        Arrays.stream(values)
            .filter(value ->
                value >= first - 1.5 * (third - first) && value <= third + 1.5 * (third - first))
            .summaryStatistics();
    return new Quartiles(
        Math.min(first, near.getMin()),
        first,
        quantile(values, 0.5),
        third,
        Math.max(third, near.getMax()));
  }

  /** Interpolates linearly between the sorted values; none give NaN. */
  public static double quantile(double[] values, double share) {
    return new Percentile()
        .withEstimationType(Percentile.EstimationType.R_7)
        .evaluate(values, 100 * share);
  }
}
