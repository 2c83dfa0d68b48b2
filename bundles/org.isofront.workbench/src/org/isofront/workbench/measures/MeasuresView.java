package org.isofront.workbench.measures;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.ToolBar;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Numbers;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.io.Case;
import org.isofront.pipeline.io.Cases;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.report.Csv;
import org.isofront.pipeline.report.RegionMeasures;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Tasks;
import org.isofront.workbench.bench.Value;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Dialogs;
import org.isofront.workbench.widgets.Widgets;

/**
 * The size, shape and intensities of each region: of the results that are shown, or of a folder of
 * masks.
 */
public final class MeasuresView extends BenchView {
  public static final String ID = "org.isofront.workbench.measures";

  public MeasuresView() {
    super(Sheet::new);
  }

  /** Rows of measures, and what is to be said of them. */
  private record Measured(List<Map<String, Object>> rows, String remark) {}

  /** The table with its buttons. */
  private static final class Sheet {
    private final Bench bench;
    private final Table table;
    private final Label remark;
    private final Value<Boolean> byParts;
    private List<Map<String, Object>> rows = List.of();

    Sheet(Composite parent, Bench bench) {
      this.bench = bench;
      byParts = bench.changes.value(false);
      Composite top = Widgets.grid(parent, 2);
      GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 4).spacing(12, 0).applyTo(top);
      ToolBar bar = new ToolBar(top, SWT.FLAT | SWT.RIGHT);
      Widgets.item(
          bar,
          "folder",
          "Measure a Folder",
          "Measure a folder of masks on a folder of images",
          this::chooseFolders);
      Widgets.item(bar, "save", "Save as CSV", "Save this table", this::save);
      Widgets.button(
          top, SWT.CHECK, "Each connected part by itself", box -> byParts.set(box.getSelection()));
      table = Widgets.table(parent, SWT.SINGLE | SWT.VIRTUAL, "name");
      table.addListener(
          SWT.SetData, event -> ((TableItem) event.item).setText(texts(rows.get(event.index))));
      remark = Widgets.footer(parent);
      Tasks.Lane measuring = bench.tasks.lane("Measuring the regions");
      // A table is painted when it comes to the front; while it is hidden, nothing is measured.
      table.addListener(SWT.Paint, _ -> bench.changes.signal());
      bench.watch(
          table,
          () -> table.isVisible() ? List.of(bench.shown(), byParts.get()) : List.of(),
          _ -> {
            Optional<OpenCase> open = bench.open.get();
            List<Finding> shown = bench.shown();
            if (table.isVisible()) {
              measuring.run(
                  () -> of(open.filter(_ -> !shown.isEmpty()), shown, byParts.get()), this::show);
            }
          });
    }

    private static Measured of(Optional<OpenCase> open, List<Finding> shown, boolean byParts) {
      return open.map(scan ->
              new Measured(
                  shown.stream()
                      .flatMap(finding ->
                          finding.targets().stream()
                              .flatMap(target ->
                                  RegionMeasures.of(
                                      scan.image(),
                                      LabelMap.of(
                                          finding.mask(target, scan.grid().bounds()),
                                          target.value()),
                                      byParts)
                                      .stream())
                              .map(region ->
                                  region.row(scan.files().name() + ", " + finding.title())))
                      .toList(),
                  "In 2D, volume is the area and surface the perimeter."))
          .orElse(
              new Measured(List.of(), "The regions of the results that are shown appear here."));
    }

    private void chooseFolders() {
      Dialogs.folder("Choose the Folder of Images")
          .ifPresent(images ->
              Dialogs.folder("Choose the Folder of Masks")
                  .ifPresent(masks ->
                      bench.tasks.run(
                          "Measuring the folder",
                          () -> of(Cases.in(images, bench.files), Cases.in(masks, bench.files)),
                          this::show)));
    }

    private Measured of(Cases images, Cases masks) {
      List<Map<String, Object>> measured = new ArrayList<>();
      List<String> failures = new ArrayList<>();
      for (Case scan : images.all()) {
        try {
          Image image = bench.files.read(scan.channels(), ReadOptions.NONE);
          RegionMeasures.of(
                  image,
                  bench.files.readLabels(
                      masks.fileFor(scan.name()), image.grid(), ReadOptions.NONE),
                  byParts.get())
              .forEach(region -> measured.add(region.row(scan.name())));
        } catch (InputException refusal) {
          failures.add(String.valueOf(refusal.getMessage()));
        }
      }
      return new Measured(
          measured,
          (images.all().size() - failures.size())
              + " of "
              + images.all().size()
              + " cases are measured."
              + (failures.isEmpty() ? "" : " The first failure: " + failures.getFirst() + "."));
    }

    private void show(Measured measured) {
      if (table.isDisposed()) {
        return;
      }
      table.setItemCount(0);
      rows = measured.rows;
      Stream.of(table.getColumns()).skip(1).forEach(TableColumn::dispose);
      table.getColumn(0).setWidth(220);
      rows.stream()
          .flatMap(row -> row.keySet().stream())
          .distinct()
          .skip(1)
          .forEach(key -> {
            TableColumn column = new TableColumn(table, SWT.RIGHT);
            column.setText(key);
            column.setWidth(Math.max(72, 24 + 9 * key.length()));
          });
      table.setItemCount(rows.size());
      Widgets.rewrite(remark, measured.remark);
    }

    private String[] texts(Map<String, Object> row) {
      return Stream.of(table.getColumns())
          .map(column -> row.getOrDefault(column.getText(), ""))
          .map(value ->
              value instanceof Double number
                  ? Double.isFinite(number) ? Numbers.brief(number) : ""
                  : value.toString())
          .toArray(String[]::new);
    }

    private void save() {
      if (!rows.isEmpty()) {
        Dialogs.save("Save the Measures", Path.of("measures.csv"))
            .ifPresent(file ->
                bench.attempt(
                    "Saving the measures", () -> AtomicFiles.writeString(file, Csv.table(rows))));
      }
    }
  }
}
