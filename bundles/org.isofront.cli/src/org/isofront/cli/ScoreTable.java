package org.isofront.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.metric.Metric;
import org.isofront.image.Grid;
import org.isofront.pipeline.report.Scoring;

/** The scores of cases as text, with the mean for each object. */
final class ScoreTable {
  private final List<Metric.Score> scores;
  private final List<Row> rows = new ArrayList<>();

  private record Row(
      String name, String label, List<String> units, Map<String, Double> values, String remark) {}

  ScoreTable(List<Metric.Score> scores) {
    this.scores = scores;
  }

  void add(String name, String label, Grid grid, Map<String, Double> values, String remark) {
    rows.add(
        new Row(
            name,
            label,
            scores.stream().map(score -> Scoring.unit(score.dimension(), grid)).toList(),
            values,
            remark));
  }

  /** Returns one table for each set of units, so that no mean mixes them. */
  List<String> tables() {
    return rows.stream()
        .collect(Collectors.groupingBy(Row::units, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(this::table)
        .toList();
  }

  private String table(List<Row> alike) {
    List<String> units = alike.getFirst().units();
    TextTable table =
        new TextTable()
            .add(
                cells(
                    "case",
                    "label",
                    IntStream.range(0, scores.size())
                        .mapToObj(i ->
                            scores.get(i).name()
                                + (units.get(i).isEmpty() ? "" : "/" + units.get(i))),
                    ""));
    alike.forEach(row ->
        table.add(
            cells(
                row.name,
                row.label,
                row.values.values().stream().map(TextTable::number),
                row.remark)));
    alike.stream()
        .collect(Collectors.groupingBy(Row::label, LinkedHashMap::new, Collectors.toList()))
        .forEach((label, group) -> {
          if (group.size() > 1) {
            long empty = group.stream().filter(row -> !row.remark.isEmpty()).count();
            table.add(
                cells(
                    "mean of " + group.size(),
                    label,
                    scores.stream().map(score -> mean(group, score.name())),
                    empty == 0 ? "" : empty + " with an empty mask, left out where undefined"));
          }
        });
    return table.toString();
  }

  private static String mean(List<Row> group, String score) {
    return TextTable.number(
        group.stream()
            .mapToDouble(row -> row.values.getOrDefault(score, Double.NaN))
            .filter(Double::isFinite)
            .average()
            .orElse(Double.NaN));
  }

  private static List<String> cells(
      String name, String label, Stream<String> values, String remark) {
    return Stream.of(Stream.of(name, label), values, Stream.of(remark))
        .flatMap(part -> part)
        .toList();
  }
}
