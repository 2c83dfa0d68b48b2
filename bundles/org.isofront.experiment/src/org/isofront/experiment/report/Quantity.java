package org.isofront.experiment.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.isofront.api.metric.Metric;
import org.isofront.experiment.run.Outcome;
import org.isofront.experiment.run.Row;
import org.isofront.pipeline.report.Scoring;

/**
 * Something that is measured of each run.
 *
 * @param unit empty for a ratio
 */
public record Quantity(
    String name, String unit, Metric.Better better, ToDoubleFunction<Row> value) {
  public static final Quantity SECONDS =
      new Quantity("time", "s", Metric.Better.LOWER, row -> row.outcome().figure(Outcome.SECONDS));
  static final Quantity EXCESS_ENERGY =
      new Quantity("energy above the best", "", Metric.Better.LOWER, Row::excessEnergy);

  /** Returns a metric's score, in the unit that some rows have. */
  static Quantity of(Metric.Score score, List<Row> rows) {
    String unit =
        rows.stream()
            .map(Row::outcome)
            .filter(outcome -> !outcome.failed())
            .map(outcome -> Scoring.unit(score.dimension(), outcome.dimensions(), outcome.unit()))
            .distinct()
            .collect(Collectors.joining(" or "));
    return new Quantity(score.name(), unit, score.better(), row -> row.outcome().score(score));
  }

  /** Returns the name with the unit. */
  public String title() {
    return unit.isEmpty() ? name : name + " (" + unit + ")";
  }

  /** Returns a value so that higher is better, and an undefined one is worst. */
  public double merit(double measured) {
    return Double.isNaN(measured)
        ? Double.NEGATIVE_INFINITY
        : better == Metric.Better.LOWER ? -measured : measured;
  }

  /** Returns the mean of the values that are defined, or NaN. */
  public double mean(List<Row> rows) {
    return rows.stream().mapToDouble(value).filter(Double::isFinite).average().orElse(Double.NaN);
  }

  /** Returns a number as tables show it: three decimals below 1, else about three digits. */
  public static String text(double number) {
    double size = Math.abs(number);
    if (!Double.isFinite(number)) {
      return "–";
    }
    return size > 0 && size < 0.01
        ? new BigDecimal(number)
            .round(new MathContext(2))
            .stripTrailingZeros()
            .toPlainString()
            .replaceFirst("^(-?)0\\.0{7}.*", "$1" + "0.000")
        : String.format(
            Locale.ROOT,
            size <= 1 ? "%.3f" : size < 10 ? "%.2f" : size < 100 ? "%.1f" : "%.0f",
            number);
  }
}
