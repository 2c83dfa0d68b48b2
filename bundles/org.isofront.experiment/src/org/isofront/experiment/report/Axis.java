package org.isofront.experiment.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A linear or logarithmic scale between two places in a figure, with round ticks. */
record Axis(double min, double max, boolean logarithmic, double from, double to) {
  private static final int TICKS = 5;
  private static final double MARGIN = 0.06;

  /** Spans the finite values with a margin; a logarithmic axis takes the positive ones. */
  static Axis over(DoubleStream values, boolean logarithmic, double from, double to) {
    DoubleSummaryStatistics range =
        values
            .map(value -> logarithmic ? Math.log10(value) : value)
            .filter(Double::isFinite)
            .summaryStatistics();
    if (range.getCount() == 0) {
      return new Axis(0, 1, logarithmic, from, to);
    }
    double span = range.getMax() - range.getMin();
    double margin =
        Math.max(
            span > 1e-9 ? MARGIN * span : Math.max(0.01, MARGIN * Math.abs(range.getMax())),
            logarithmic ? (0.8 - span) / 2 : 0);
    return new Axis(range.getMin() - margin, range.getMax() + margin, logarithmic, from, to);
  }

  double place(double value) {
    return from + (to - from) * ((logarithmic ? Math.log10(value) : value) - min) / (max - min);
  }

  double[] ticks() {
    if (logarithmic) {
      return IntStream.rangeClosed((int) Math.floor(min), (int) Math.ceil(max))
          .boxed()
          .flatMapToDouble(power ->
              DoubleStream.of(1, 2, 5)
                  .limit(max - min > 2.5 ? 1 : 3)
                  .map(digit -> digit * Math.pow(10, power)))
          .filter(tick -> Math.log10(tick) >= min && Math.log10(tick) <= max)
          .toArray();
    }
    double rough = (max - min) / (TICKS + 1);
    double power = Math.pow(10, Math.floor(Math.log10(rough)));
    double step =
        DoubleStream.of(1, 2, 5, 10)
            .map(digit -> digit * power)
            .filter(round -> round >= rough)
            .findFirst()
            .orElse(rough);
    return LongStream.rangeClosed((long) Math.ceil(min / step), (long) Math.floor(max / step))
        .mapToDouble(count -> count * step)
        .toArray();
  }

  static String label(double tick) {
    return new BigDecimal(tick).round(new MathContext(8)).stripTrailingZeros().toPlainString();
  }
}
