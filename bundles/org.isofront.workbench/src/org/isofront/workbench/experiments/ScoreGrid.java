package org.isofront.workbench.experiments;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.isofront.api.format.Folders;
import org.isofront.api.metric.Metric;
import org.isofront.experiment.report.Comparison;
import org.isofront.experiment.report.Quantity;
import org.isofront.experiment.run.Member;
import org.isofront.experiment.run.Row;
import org.isofront.workbench.bench.Notice;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Theme;
import org.isofront.workbench.widgets.Widgets;

/**
 * A row for each case and a column for each method, under a row of means. A heading sorts, and a
 * score opens its case.
 */
final class ScoreGrid {
  private static final int SIDE_BY_SIDE = 4;

  private final Session session;
  private final Composite panel;
  private final Table table;
  private List<Line> lines = List.of();

  /** The runs in one row, by method; a row of means has all of a comparison. */
  private record Line(
      String name, Quantity quantity, Map<String, Row> runs, Map<String, Double> values) {}

  ScoreGrid(Composite parent, Session session) {
    this.session = session;
    panel = Widgets.grid(parent, 1);
    Results.picker(panel, session);
    table = Widgets.table(panel, SWT.SINGLE | SWT.VIRTUAL, "Case");
    table.addListener(SWT.SetData, event -> fill((TableItem) event.item, lines.get(event.index)));
    table.addListener(SWT.MouseUp, event -> clicked(new Point(event.x, event.y)));
    table.addListener(SWT.DefaultSelection, _ -> open(lines.get(table.getSelectionIndex()), ""));
    sortable(table.getColumn(0));
    session.bench.watch(table, () -> session.results.get().methods, this::columns);
    session.bench.watch(
        table,
        () -> List.of(session.results.get(), session.quantity.get(), Theme.current()),
        _ -> refresh());
  }

  Composite panel() {
    return panel;
  }

  private void columns(List<String> methods) {
    table.setItemCount(0);
    Stream.of(table.getColumns()).skip(1).forEach(TableColumn::dispose);
    table.getColumn(0).setWidth(190);
    for (String method : methods) {
      TableColumn column = new TableColumn(table, SWT.RIGHT);
      column.setText(Widgets.literal(method).replace(" (", "\n("));
      column.setData(method);
      column.pack();
      column.setWidth(Math.max(90, column.getWidth() + 20));
      sortable(column);
    }
    new TableColumn(table, SWT.NONE).setWidth(12);
  }

  private void sortable(TableColumn column) {
    column.addListener(
        SWT.Selection,
        _ -> {
          int direction =
              column.equals(table.getSortColumn()) && table.getSortDirection() == SWT.UP
                  ? SWT.DOWN
                  : SWT.UP;
          table.setSortColumn(column);
          table.setSortDirection(direction);
          refresh();
        });
  }

  private void refresh() {
    TableColumn sorted = table.getSortColumn();
    Comparator<Line> order =
        sorted != null && sorted.getData() instanceof String method
            ? Comparator.comparingDouble(line -> line.values.getOrDefault(method, Double.NaN))
            : Comparator.comparing(Line::name, Folders.NATURAL);
    Comparator<Line> directed = table.getSortDirection() == SWT.DOWN ? order.reversed() : order;
    lines =
        session.results.get().comparisons.stream()
            .flatMap(comparison -> lines(comparison, directed))
            .toList();
    table.setItemCount(lines.size());
    table.clearAll();
  }

  private Stream<Line> lines(Comparison comparison, Comparator<Line> order) {
    Quantity quantity = Results.quantity(comparison, session.quantity.get());
    boolean repeated = comparison.rows().stream().anyMatch(row -> row.repeat() > 1);
    Line means =
        new Line(
            "Mean: " + comparison.title(),
            quantity,
            Map.of(),
            comparison.series().stream()
                .collect(
                    Collectors.toMap(Comparison.Series::name, series -> series.mean(quantity))));
    return Stream.concat(
        Stream.of(means),
        Comparison.grouped(
                comparison.rows(),
                row -> row.member().name() + (repeated ? ", repeat " + row.repeat() : ""))
            .entrySet()
            .stream()
            .map(named -> {
              Map<String, Row> runs = new LinkedHashMap<>();
              named.getValue().forEach(row -> runs.put(row.variant().name(), row));
              return new Line(
                  named.getKey(),
                  quantity,
                  runs,
                  runs.entrySet().stream()
                      .collect(
                          Collectors.toMap(
                              Map.Entry::getKey,
                              run -> quantity.value().applyAsDouble(run.getValue()))));
            })
            .sorted(order));
  }

  /** The best of a row is in the accent colour. */
  private void fill(TableItem item, Line line) {
    item.setText(0, line.name);
    item.setFont(
        line.runs.isEmpty()
            ? JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT)
            : table.getFont());
    double best =
        line.values.values().stream().mapToDouble(line.quantity::merit).max().orElse(Double.NaN);
    for (int column = 1; column < table.getColumnCount() - 1; column++) {
      String method = String.valueOf(table.getColumn(column).getData());
      Optional<Double> value = Optional.ofNullable(line.values.get(method));
      boolean failed =
          Optional.ofNullable(line.runs.get(method))
              .filter(row -> row.outcome().failed())
              .isPresent();
      boolean wins =
          value
              .filter(own ->
                  Double.isFinite(own)
                      && line.quantity.better() != Metric.Better.NEITHER
                      && line.quantity.merit(own) == best)
              .isPresent();
      item.setText(column, failed ? "failed" : value.map(Quantity::text).orElse(""));
      item.setForeground(
          column,
          failed ? Theme.current().problem : wins ? Theme.current().accent : Theme.current().text);
    }
  }

  private void clicked(Point point) {
    Optional.ofNullable(table.getItem(point))
        .ifPresent(item ->
            IntStream.range(1, table.getColumnCount() - 1)
                .filter(column -> item.getBounds(column).contains(point))
                .forEach(column ->
                    open(
                        lines.get(table.indexOf(item)),
                        String.valueOf(table.getColumn(column).getData()))));
  }

  /** Shows a case in the viewer: one method first, and the next ones beside it. */
  private void open(Line line, String first) {
    Optional<Row> failed =
        Optional.ofNullable(line.runs.get(first)).filter(row -> row.outcome().failed());
    failed.ifPresent(row ->
        session.status.set(
            new Notice(
                first + " failed on " + line.name + ": " + row.outcome().error() + ".", true)));
    List<Row> rows =
        line.runs.values().stream()
            .filter(row -> !row.outcome().failed())
            .sorted(Comparator.comparing(row -> !row.variant().name().equals(first)))
            .limit(SIDE_BY_SIDE)
            .toList();
    if (failed.isPresent() || rows.isEmpty()) {
      return;
    }
    Map<String, Path> masks = new LinkedHashMap<>();
    rows.forEach(row -> masks.put(row.variant().name(), row.mask()));
    Member member = rows.getFirst().member();
    List<Integer> labels = rows.getFirst().target().labels();
    session.bench.study.update(study ->
        study.scoring(
            labels.isEmpty()
                ? "any"
                : labels.stream().map(String::valueOf).collect(Collectors.joining("+"))));
    session.bench.cases.show(
        new CaseFiles(member.entry().scan(), member.reading()).withTruth(member.entry().labels()),
        masks);
    BenchView.reveal("org.isofront.workbench.viewer");
  }
}
