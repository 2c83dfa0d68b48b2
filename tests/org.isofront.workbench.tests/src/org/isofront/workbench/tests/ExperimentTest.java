package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Widget;
import org.isofront.workbench.study.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ExperimentTest {
  @RegisterExtension final Robot robot = new Robot();
  @TempDir Path folder;

  private Composite view;

  private <T> Stream<T> all(Class<T> type) {
    return Robot.within(type, Stream.of(view));
  }

  private void select(Widget widget) {
    widget.notifyListeners(SWT.Selection, new Event());
    robot.settle();
  }

  private void pick(String part) {
    Event click = new Event();
    TableItem item =
        all(Table.class)
            .flatMap(table -> Stream.of(table.getItems()))
            .filter(row -> row.getText().startsWith(part))
            .findFirst()
            .orElseThrow();
    click.item = item;
    item.getParent().notifyListeners(SWT.Selection, click);
    robot.settle();
  }

  private void choose(String item) {
    Combo list =
        all(Combo.class).filter(combo -> combo.indexOf(item) >= 0).findFirst().orElseThrow();
    list.select(list.indexOf(item));
    select(list);
  }

  private void enter(String label, String text) {
    Text field =
        (Text)
            all(Control.class)
                .dropWhile(
                    control -> !(control instanceof Label name && name.getText().equals(label)))
                .filter(Text.class::isInstance)
                .findFirst()
                .orElseThrow();
    field.setText(text);
    field.notifyListeners(SWT.DefaultSelection, new Event());
    robot.settle();
  }

  private void tool(String text) {
    ToolItem item =
        all(ToolBar.class)
            .flatMap(bar -> Stream.of(bar.getItems()))
            .filter(tool -> tool.getText().equals(text))
            .findFirst()
            .orElseThrow();
    item.setSelection(true);
    select(item);
  }

  private static Table table(Stream<Table> tables, String heading) {
    return tables
        .filter(table -> table.getColumnCount() > 0 && table.getColumn(0).getText().equals(heading))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void anExperimentBuiltByFormsFillsATableWhoseCellsOpenTheirCase() throws IOException {
    Stream.of("a", "b", "c")
        .forEach(name -> Discs.write(folder.resolve("discs"), name, Discs.FLAT));
    robot.menu("Window", "Experiment");
    Table scores = table(robot.all(Table.class), "Case");
    view = scores.getParent().getParent().getParent();
    pick("Data");
    enter("folder", folder.resolve("discs").toString());
    pick("Method");
    choose("chan-vese");
    enter("name", "regions");
    enter("init", "inside");
    choose("model.smoothness");
    enter("model.smoothness", "0.5, 2");
    pick("Output");
    enter("output", folder.resolve("out").toString());
    tool("Run");
    assertTrue(
        robot.reads("6 runs are done"), all(Label.class).map(Label::getText).toList().toString());
    assertEquals(7, Files.readAllLines(folder.resolve("out/results.csv")).size());

    select(scores.getColumn(0));
    select(scores.getColumn(0));
    assertEquals(
        List.of("Mean: discs", "c", "b", "a"),
        Stream.of(scores.getItems()).map(TableItem::getText).toList());
    tool("Charts");
    assertEquals(3, all(Canvas.class).count());
    tool("Table");

    Rectangle cell = scores.getItem(1).getBounds(2);
    Event click = new Event();
    click.x = cell.x + cell.width / 2;
    click.y = cell.y + cell.height / 2;
    scores.notifyListeners(SWT.MouseUp, click);
    robot.settle();
    List<Finding> shown = robot.bench.shown();
    assertEquals("c", robot.bench.open.get().orElseThrow().files().name());
    assertEquals(
        List.of("regions (smoothness=2)", "regions (smoothness=0.5)"),
        shown.stream().map(Finding::name).toList());
    assertEquals(
        Double.parseDouble(scores.getItem(1).getText(2)),
        Discs.dice(shown.getFirst().labels().dense()),
        5e-4);

    robot.menu("Window", "Measures");
    Table measures = table(robot.all(Table.class), "name");
    robot.await("the measures", () -> measures.getItemCount() == 2);
    int volume =
        Stream.of(measures.getColumns()).map(TableColumn::getText).toList().indexOf("volume");
    assertEquals(
        Math.PI * Discs.RADIUS * Discs.RADIUS,
        Double.parseDouble(measures.getItem(0).getText(volume)),
        20);
  }
}
