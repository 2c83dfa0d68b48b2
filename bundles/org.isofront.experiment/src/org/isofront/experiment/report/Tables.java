package org.isofront.experiment.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.Kind;
import org.isofront.api.metric.Metric;
import org.isofront.experiment.run.Outcome;
import org.isofront.experiment.run.Row;
import org.isofront.experiment.statistics.Estimate;
import org.isofront.experiment.statistics.Quartiles;
import org.isofront.pipeline.Round;

/** The tables of a comparison. */
public final class Tables {
  private static final double SIGNIFICANT = 0.05;

  private Tables() {}

  /** Returns each method's means with their intervals, and how many of its runs failed. */
  public static Table means(Comparison comparison) {
    boolean repeated = comparison.rows().stream().anyMatch(row -> row.repeat() > 1);
    List<String> headings = new ArrayList<>(List.of("method"));
    comparison.quantities().forEach(quantity -> headings.add(quantity.title()));
    if (repeated) {
      headings.add("SD of repeats");
    }
    headings.addAll(List.of(Quantity.SECONDS.title(), "runs", "failed", "empty"));
    double[] best =
        comparison.quantities().stream()
            .mapToDouble(quantity ->
                comparison.series().stream()
                    .mapToDouble(series -> quantity.merit(series.mean(quantity)))
                    .max()
                    .orElseThrow())
            .toArray();
    List<List<Table.Text>> rows = new ArrayList<>();
    for (Comparison.Series series : comparison.series()) {
      List<Table.Text> row = new ArrayList<>(List.of(Table.Text.of(series.name())));
      IntStream.range(0, best.length)
          .forEach(i -> row.add(estimate(series, comparison.quantities().get(i), best[i])));
      if (repeated) {
        row.add(Table.Text.of(series.spread(comparison.first())));
      }
      row.addAll(
          texts(
              series.mean(Quantity.SECONDS),
              series.rows().size(),
              series.failures(),
              series.empties()));
      rows.add(row);
    }
    long subjects =
        comparison.rows().stream().map(row -> row.member().subject()).distinct().count();
    return new Table(
        comparison.title()
            + ": means over "
            + subjects
            + " subjects, with 95% bootstrap intervals; the best is bold. A failed run counts as no overlap. Distances leave out failed runs and empty masks."
            + (repeated
                ? " SD of repeats is the standard deviation of "
                    + comparison.first().name()
                    + " among the repeats of a case, averaged."
                : ""),
        headings,
        1,
        rows);
  }

  private static Table.Text estimate(Comparison.Series series, Quantity quantity, double best) {
    Estimate estimate = Estimate.of(series.values(quantity));
    return new Table.Text(
        Quantity.text(estimate.mean()),
        Double.isNaN(estimate.low())
            ? ""
            : "[" + Quantity.text(estimate.low()) + ", " + Quantity.text(estimate.high()) + "]",
        quantity.better() != Metric.Better.NEITHER
            && Double.isFinite(best)
            && quantity.merit(estimate.mean()) == best);
  }

  static Table tests(Comparison comparison, Quantity quantity) {
    return new Table(
        comparison.title()
            + ": two-sided Wilcoxon signed-rank tests of "
            + quantity.name()
            + ", paired by subject. The difference is the mean of first minus second. Bold is below 0.05 after Holm's correction over this table.",
        List.of("first", "second", "pairs", "difference", "p", "p (Holm)"),
        2,
        comparison.tests(quantity).stream()
            .map(test ->
                Stream.concat(
                        texts(
                            test.first(),
                            test.second(),
                            test.pairs(),
                            test.difference(),
                            chance(test.p()))
                            .stream(),
                        Stream.of(
                            new Table.Text(
                                chance(test.adjusted()), "", test.adjusted() < SIGNIFICANT)))
                    .toList())
            .toList());
  }

  private static String chance(double p) {
    return String.format(Locale.ROOT, p < 0.001 ? "%.1e" : "%.3f", p);
  }

  static Table times(Comparison comparison, boolean timing) {
    List<String> stages =
        Round.KINDS.stream()
            .map(Kind::id)
            .filter(stage ->
                comparison.rows().stream()
                    .anyMatch(
                        row -> row.outcome().figures().containsKey(Outcome.SECONDS + "_" + stage)))
            .toList();
    List<ToDoubleFunction<Row>> columns =
        new ArrayList<>(List.of(Row::trainingSeconds, Quantity.SECONDS.value()));
    stages.forEach(
        stage -> columns.add(row -> row.outcome().figure(Outcome.SECONDS + "_" + stage)));
    return new Table(
        comparison.title()
            + ": median seconds. "
            + (timing
                ? "Runs were warm, one at a time, and shared nothing. Features count toward the stage that asks for them."
                : "Cases ran side by side, and a shared stage counts at what it cost once, so these are rough; \"timing: true\" measures properly."),
        Stream.concat(Stream.of("method", "training", "one case"), stages.stream()).toList(),
        1,
        comparison.series().stream()
            .map(series ->
                Stream.concat(
                        Stream.of(series.name()),
                        columns.stream()
                            .map(column ->
                                Quartiles.quantile(
                                    series.rows().stream()
                                        .mapToDouble(column)
                                        .filter(Double::isFinite)
                                        .toArray(),
                                    0.5)))
                    .map(Table.Text::of)
                    .toList())
            .toList());
  }

  static Table choices(Comparison comparison) {
    return new Table(
        comparison.title()
            + ": the parameters with the best "
            + comparison.first().name()
            + " inside each fold's training subjects.",
        List.of("method", "fold", "chosen"),
        3,
        comparison.rows().stream()
            .filter(row -> !row.chosen().isEmpty())
            .map(row -> texts(row.variant().name(), row.fold(), row.chosen()))
            .distinct()
            .toList());
  }

  static Table failures(Comparison comparison) {
    return new Table(
        comparison.title() + ": the runs that failed.",
        List.of("method", "case", "cause"),
        3,
        comparison.rows().stream()
            .filter(row -> row.outcome().failed())
            .map(row -> texts(row.variant().name(), row.member().name(), row.outcome().error()))
            .distinct()
            .toList());
  }

  static Table pairs(String caption, String key, String value, Map<String, String> entries) {
    return new Table(
        caption,
        List.of(key, value),
        2,
        entries.entrySet().stream().map(entry -> texts(entry.getKey(), entry.getValue())).toList());
  }

  private static List<Table.Text> texts(Object... values) {
    return Arrays.stream(values).map(Table.Text::of).toList();
  }
}
