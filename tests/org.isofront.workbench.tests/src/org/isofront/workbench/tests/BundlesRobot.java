package org.isofront.workbench.tests;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.isofront.workbench.widgets.BenchView;

/** Works the Bundles view through its widgets. */
final class BundlesRobot {
  private final Robot robot;
  private final Table table;

  BundlesRobot(Robot robot) {
    this.robot = robot;
    BenchView.reveal("org.isofront.workbench.bundles");
    table =
        robot
            .all(Table.class)
            .filter(found ->
                found.getColumnCount() > 0 && found.getColumn(0).getText().equals("Bundle"))
            .findFirst()
            .orElseThrow();
    robot.await("the list", () -> table.getItemCount() > 0);
  }

  /** Drops a jar on the list, agrees to the question, and returns the question. */
  String drop(Path jar) {
    Event drop = new Event();
    drop.data = new String[] {jar.toString()};
    StringBuilder question = new StringBuilder();
    ((DropTarget) table.getData(DND.DROP_TARGET_KEY)).notifyListeners(DND.Drop, drop);
    robot.answer(
        "Install",
        dialog ->
            Robot.within(Label.class, Stream.of(dialog))
                .forEach(label -> question.append(label.getText())));
    robot.await("the question", () -> !question.isEmpty());
    return question.toString();
  }

  void press(String bundle, String button) {
    table.setSelection(row(bundle).orElseThrow());
    table.notifyListeners(SWT.Selection, new Event());
    Robot.within(Button.class, Stream.of(table.getParent()))
        .filter(found -> found.isEnabled() && found.getText().equals(button))
        .findFirst()
        .orElseThrow()
        .notifyListeners(SWT.Selection, new Event());
  }

  /** Waits until a bundle is shown in a state, or is gone if that is empty. */
  void awaitState(String bundle, String state) {
    robot.await(
        bundle + " " + state,
        () -> row(bundle).map(item -> item.getText(3)).orElse("").equals(state));
  }

  void awaitNews(String part) {
    robot.await(
        part,
        () ->
            Robot.within(Label.class, Stream.of(table.getParent()))
                .anyMatch(label -> label.getText().contains(part)));
  }

  private Optional<TableItem> row(String bundle) {
    return Stream.of(table.getItems()).filter(item -> item.getText(0).equals(bundle)).findFirst();
  }
}
