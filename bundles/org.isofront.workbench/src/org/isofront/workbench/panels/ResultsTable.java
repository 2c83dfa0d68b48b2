package org.isofront.workbench.panels;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.isofront.image.Grid;
import org.isofront.pipeline.run.Target;
import org.isofront.workbench.actions.Operations;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Quantities;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.widgets.Widgets;

/** A row for each result, which opens into a row for each of its objects if it has several. */
final class ResultsTable {
  private static final int NARROWEST_NAME = 100;

  /** The name leaves room for the first three figures, and for this much of the next. */
  private static final int SLACK = 20;

  /** GTK packs a column without the room that its expanders take. */
  private static final int INDENT = 32;

  private final Bench bench;
  private final Tree tree;
  private final Scores scores;

  private record Row(Finding finding, Optional<Scores.Answer> answer) {}

  ResultsTable(Composite parent, Bench bench) {
    this.bench = bench;
    tree = new Tree(parent, SWT.MULTI | SWT.FULL_SELECTION);
    tree.setHeaderVisible(true);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(tree);
    scores = new Scores(tree, bench);
    truthObject(parent);
    Label hint = Widgets.footer(parent);
    Operations operations = Operations.get();
    MenuManager menu = new MenuManager();
    operations.forResults().forEach(menu::add);
    tree.setMenu(menu.createContextMenu(tree));
    tree.addListener(
        SWT.Selection,
        _ ->
            bench.pick(
                Stream.of(tree.getSelection())
                    .map(item -> (Finding) item.getData())
                    .distinct()
                    .toList()));
    tree.addListener(
        SWT.MouseHover,
        event ->
            tree.setToolTipText(
                Optional.ofNullable(tree.getItem(new Point(event.x, event.y)))
                    .map(item -> details((Finding) item.getData()))
                    .orElse("")));
    bench.watch(tree, this::rows, this::fill);
    bench.watch(tree, () -> List.of(rows(), bench.shown()), _ -> select());
    bench.watch(
        hint,
        () -> rows().size(),
        count ->
            Widgets.rewrite(
                hint,
                count == 0
                    ? "Every run is kept here."
                    : count == 1
                        ? "Change a stage and run again to compare."
                        : "Ctrl+click up to four rows to compare them."));
  }

  private void truthObject(Composite parent) {
    Composite row = Widgets.wide(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults().numColumns(2).margins(10, 4).applyTo(row);
    Widgets.label(row, "Score against", "");
    Text labels =
        Widgets.wide(
            Widgets.field(
                row,
                text ->
                    bench.attempt(
                        "Scoring",
                        () -> {
                          bench.study.update(study -> study.scoring(text.strip()));
                        })));
    labels.setMessage("its own label; or: any, 1+4");
    labels.setToolTipText("The labels of the truth that make up a single object: 3, 1+4, or any");
    bench.watch(labels, () -> bench.study.get().truthObject(), labels::setText);
    bench.watch(
        row,
        () ->
            bench
                .open
                .get()
                .flatMap(OpenCase::truth)
                .filter(truth -> truth.counts().size() > 1 || !truth.counts().containsKey(1))
                .isPresent(),
        several -> Widgets.show(row, several));
  }

  private List<Row> rows() {
    return bench.work().stream()
        .flatMap(work -> work.findings().stream())
        .map(found -> new Row(found, scores.of(found)))
        .toList();
  }

  private void fill(List<Row> rows) {
    List<String> headings =
        rows.stream()
            .flatMap(row -> row.answer().stream())
            .flatMap(answer -> answer.objects().stream())
            .flatMap(object -> object.keySet().stream())
            .distinct()
            .toList();
    boolean volume = bench.open.get().map(OpenCase::isVolume).orElse(true);
    tree.setRedraw(false);
    tree.removeAll();
    columns(cells("Result", "Time", volume ? "Volume" : "Area", headings.stream()));
    for (Row row : rows) {
      Finding finding = row.finding();
      Grid grid = finding.labels().grid();
      TreeItem item = new TreeItem(tree, SWT.NONE);
      item.setData(finding);
      item.setText(
          cells(
              finding.id() + "  " + finding.title(),
              finding
                  .provenance()
                  .filter(_ -> !finding.corrected())
                  .map(made -> Quantities.seconds(made.seconds()))
                  .orElse(""),
              Quantities.volume(
                  finding.labels().counts().values().stream().mapToLong(Long::longValue).sum()
                      * grid.voxelVolume(),
                  grid),
              headings.stream()
                  .map(heading ->
                      row.answer().map(answer -> figure(answer.mean(heading))).orElse(""))));
      for (int object = 0;
          finding.targets().size() > 1 && object < Math.min(finding.targets().size(), 50);
          object++) {
        object(item, row, object, headings);
      }
    }
    for (TreeColumn column : tree.getColumns()) {
      column.setWidth(0);
      column.pack();
    }
    int figures =
        Stream.of(tree.getColumns())
            .skip(1)
            .limit(3)
            .mapToInt(column -> Math.min(column.getWidth(), NARROWEST_NAME))
            .sum();
    tree.getColumn(0)
        .setWidth(
            Math.max(
                NARROWEST_NAME,
                Math.min(
                    tree.getColumn(0).getWidth() + INDENT,
                    tree.getClientArea().width - figures - SLACK)));
    tree.setRedraw(true);
  }

  private void object(TreeItem parent, Row row, int object, List<String> headings) {
    Finding finding = row.finding();
    Target target = finding.targets().get(object);
    TreeItem item = new TreeItem(parent, SWT.NONE);
    item.setData(finding);
    item.setText(
        cells(
            target.equals(Target.of(target.value()))
                ? bench.open.get().orElseThrow().name(target.value())
                : target.name(),
            "",
            Quantities.volume(finding.volume(target), finding.labels().grid()),
            headings.stream()
                .map(heading ->
                    row.answer()
                        .map(answer ->
                            figure(answer.objects().get(object).getOrDefault(heading, Double.NaN)))
                        .orElse(""))));
  }

  private void columns(String[] headings) {
    Stream.of(tree.getColumns()).skip(headings.length).forEach(TreeColumn::dispose);
    for (int place = 0; place < headings.length; place++) {
      (place < tree.getColumnCount()
              ? tree.getColumn(place)
              : new TreeColumn(tree, place == 0 ? SWT.LEFT : SWT.RIGHT))
          .setText(headings[place]);
    }
  }

  private void select() {
    List<Finding> shown = bench.shown();
    tree.setSelection(
        Stream.of(tree.getItems())
            .filter(item -> shown.contains((Finding) item.getData()))
            .toArray(TreeItem[]::new));
  }

  private static String[] cells(String name, String time, String volume, Stream<String> scores) {
    return Stream.concat(Stream.of(name, time, volume), scores).toArray(String[]::new);
  }

  private static String figure(double value) {
    return Double.isNaN(value)
        ? "–"
        : String.format(Locale.ROOT, value <= 1 ? "%.3f" : "%.2f", value);
  }

  private static String details(Finding finding) {
    return Widgets.literal(
        finding.title()
            + finding
                .provenance()
                .map(made ->
                    ": "
                        + made.status().text()
                        + "\n\n"
                        + made.pipeline()
                        + made.versions().entrySet().stream()
                            .map(used -> "\n" + used.getKey() + " " + used.getValue())
                            .collect(Collectors.joining()))
                .orElse(""));
  }
}
