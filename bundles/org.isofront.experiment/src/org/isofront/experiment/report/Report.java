package org.isofront.experiment.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.api.Settings;
import org.isofront.api.metric.Metric;
import org.isofront.experiment.Experiment;
import org.isofront.experiment.ExperimentText;
import org.isofront.experiment.Protocol;
import org.isofront.experiment.run.Names;
import org.isofront.experiment.run.Outcome;
import org.isofront.experiment.run.Plan;
import org.isofront.experiment.run.Row;
import org.isofront.experiment.statistics.Estimate;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.report.Csv;
import org.isofront.pipeline.report.Json;

/** Writes an experiment's masks, tables and page into its folder. */
public final class Report {
  private Report() {}

  /**
   * Writes all outputs, removes those of an earlier report that are out of date, and returns the
   * comparisons.
   */
  public static List<Comparison> write(Plan plan) {
    List<Row> rows = plan.finalRows();
    List<Comparison> comparisons = Comparison.of(rows, plan.scores());
    boolean repeated = plan.experiment().protocol().repeats() > 1;
    List<Map<String, Object>> table =
        rows.stream().map(row -> cells(row, plan.scores(), maskName(row, repeated))).toList();
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put("results.csv", Csv.table(table));
    texts.put("results.json", Json.line(json(plan, comparisons, table)) + "\n");
    texts.forEach((name, text) -> AtomicFiles.writeString(plan.folder().resolve(name), text));
    Map<String, Path> masks =
        rows.stream()
            .filter(row -> !row.outcome().failed())
            .collect(Collectors.toMap(row -> maskName(row, repeated), Row::mask));
    Map<String, String> page = new Page(plan, comparisons).files();
    try {
      replace(
          plan.folder(),
          Stream.concat(masks.keySet().stream(), page.keySet().stream())
              .collect(Collectors.toSet()));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    page.forEach((name, text) -> AtomicFiles.writeString(plan.folder().resolve(name), text));
    masks.forEach((name, stored) ->
        AtomicFiles.write(plan.folder().resolve(name), temporary -> Files.copy(stored, temporary)));
    return comparisons;
  }

  /** Only files that an earlier report has written are ever removed. */
  private static void replace(Path folder, Set<String> written) throws IOException {
    Path list = folder.resolve("store").resolve("outputs.json");
    if (Files.exists(list)
        && Json.object(Files.readString(list)).map(object -> object.get("files")).orElse(null)
            instanceof List<?> earlier) {
      for (Object name : earlier) {
        Path file = folder.resolve(name.toString()).normalize();
        if (!written.contains(name.toString()) && file.startsWith(folder.normalize())) {
          Files.deleteIfExists(file);
        }
      }
    }
    AtomicFiles.writeString(list, Json.line(Map.of("format", 1, "files", written)));
  }

  private static String maskName(Row row, boolean repeated) {
    return String.join(
        "/",
        "masks",
        Names.ofFile(row.data()),
        row.target().fileName(),
        Names.ofFile(row.variant().name()),
        (repeated ? "repeat-" + row.repeat() + "/" : "") + row.member().name() + ".nii.gz");
  }

  private static Map<String, Object> cells(Row row, List<Metric.Score> scores, String mask) {
    Outcome outcome = row.outcome();
    Map<String, Object> cells = new LinkedHashMap<>();
    cells.put("data", row.data());
    cells.put("label", row.target().name());
    cells.put("method", row.variant().name());
    cells.put("name", row.member().name());
    cells.put("subject", row.member().subject());
    cells.put("fold", row.fold());
    cells.put("repeat", row.repeat());
    scores.forEach(score -> cells.put(score.name(), outcome.score(score)));
    cells.put("unit", outcome.unit());
    cells.put("status", outcome.status());
    cells.put("empty", outcome.empty());
    cells.put("error", outcome.error());
    cells.put("chosen", row.chosen());
    cells.put("mask", outcome.failed() ? "" : mask);
    cells.put("training_seconds", row.trainingSeconds());
    outcome
        .figures()
        .forEach((name, value) ->
            cells.put(name, name.equals("iterations") ? (Object) value.intValue() : value));
    if (outcome.figures().containsKey(Outcome.ENERGY)) {
      cells.put("energy_above_best", row.excessEnergy());
    }
    cells.putAll(row.variant().point());
    return cells;
  }

  private static Map<String, Object> json(
      Plan plan, List<Comparison> comparisons, List<Map<String, Object>> table) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format", 1);
    json.put("experiment", ExperimentText.of(plan.experiment()));
    json.put("protocol", protocol(plan.experiment()));
    json.put("pipelines", plan.pipelines());
    json.put("versions", plan.versions());
    json.put("inputs", plan.inputs());
    List<Map<String, Object>> means = new ArrayList<>();
    List<Map<String, Object>> tests = new ArrayList<>();
    for (Comparison comparison : comparisons) {
      for (Quantity quantity : comparison.quantities()) {
        Map<String, Object> about =
            Map.of(
                "data",
                comparison.data(),
                "label",
                comparison.target().name(),
                "metric",
                quantity.name());
        comparison.series().forEach(series -> means.add(joined(about, mean(series, quantity))));
        comparison
            .tests(quantity)
            .forEach(test ->
                tests.add(
                    joined(
                        about,
                        Map.of(
                            "first",
                            test.first(),
                            "second",
                            test.second(),
                            "pairs",
                            test.pairs(),
                            "difference",
                            test.difference(),
                            "p",
                            test.p(),
                            "p_holm",
                            test.adjusted()))));
      }
    }
    json.put("means", means);
    json.put("tests", tests);
    json.put("runs", table);
    return json;
  }

  private static Map<String, Object> mean(Comparison.Series series, Quantity quantity) {
    double[] values = series.values(quantity);
    Estimate estimate = Estimate.of(values);
    return Map.of(
        "method",
        series.name(),
        "mean",
        estimate.mean(),
        "low",
        estimate.low(),
        "high",
        estimate.high(),
        "subjects",
        values.length,
        "runs",
        series.rows().size(),
        "failed",
        series.failures());
  }

  private static Map<String, Object> joined(Map<String, Object> one, Map<String, Object> other) {
    Map<String, Object> both = new TreeMap<>(one);
    both.putAll(other);
    return both;
  }

  static Map<String, String> protocol(Experiment experiment) {
    Map<String, String> values = new LinkedHashMap<>();
    Settings.describe(Protocol.class)
        .forEach(setting -> values.put(setting.name(), setting.textIn(experiment.parameters())));
    return values;
  }
}
