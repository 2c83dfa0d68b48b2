package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Works the Bundles view through its widgets. */
final class BundlesRobot {
  private static final Duration PATIENCE = Duration.ofSeconds(120);

  private final Display display = Display.getCurrent();
  private final Table table;

  BundlesRobot() throws PartInitException {
    PlatformUI.getWorkbench()
        .getWorkbenchWindows()[0]
        .getActivePage()
        .showView("org.isofront.workbench.bundles");
    table =
        find(Table.class, Stream.of(display.getShells()))
            .filter(
                found ->
                    found.getColumnCount() > 0 && found.getColumn(0).getText().equals("Bundle"))
            .findFirst()
            .orElseThrow();
    await("the list", () -> table.getItemCount() > 0);
  }

  /** Drops a jar on the list, agrees to the question, and returns the question. */
  String drop(Path jar) {
    Event drop = new Event();
    drop.data = new String[] {jar.toString()};
    StringBuilder question = new StringBuilder();
    ((DropTarget) table.getData(DND.DROP_TARGET_KEY)).notifyListeners(DND.Drop, drop);
    // This runs in the event loop of the dialog that the drop opens.
    display.asyncExec(
        () ->
            Stream.of(display.getShells())
                .filter(shell -> shell.getText().equals("Bundles"))
                .forEach(
                    dialog -> {
                      find(Label.class, Stream.of(dialog))
                          .forEach(label -> question.append(label.getText()));
                      press(dialog, "Install");
                    }));
    await("the question", () -> !question.isEmpty());
    return question.toString();
  }

  void press(String bundle, String button) {
    table.setSelection(row(bundle).orElseThrow());
    table.notifyListeners(SWT.Selection, new Event());
    press(table.getParent(), button);
  }

  private static void press(Composite within, String text) {
    find(Button.class, Stream.of(within))
        .filter(button -> button.isEnabled() && button.getText().equals(text))
        .findFirst()
        .orElseThrow()
        .notifyListeners(SWT.Selection, new Event());
  }

  /** Waits until a bundle is shown in a state, or is gone if that is empty. */
  void awaitState(String bundle, String state) {
    await(
        bundle + " " + state,
        () -> row(bundle).map(item -> item.getText(3)).orElse("").equals(state));
  }

  void awaitNews(String part) {
    await(
        part,
        () ->
            find(Label.class, Stream.of(table.getParent()))
                .anyMatch(label -> label.getText().contains(part)));
  }

  /** Keeps the window alive until a condition holds. */
  void await(String what, BooleanSupplier condition) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      assertTrue(Instant.now().isBefore(deadline), "waited in vain for " + what);
      if (!display.readAndDispatch()) {
        LockSupport.parkNanos(1_000_000);
      }
    }
  }

  /** Does some work off the UI thread, while the window stays alive. */
  <T> T meanwhile(Supplier<T> work) {
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(work, task -> Thread.ofPlatform().start(task));
    await("another program", result::isDone);
    return result.join();
  }

  private Optional<TableItem> row(String bundle) {
    return Stream.of(table.getItems()).filter(item -> item.getText(0).equals(bundle)).findFirst();
  }

  private static <T> Stream<T> find(Class<T> type, Stream<? extends Control> roots) {
    return roots.flatMap(
        control ->
            Stream.concat(
                Stream.of(control).filter(type::isInstance).map(type::cast),
                control instanceof Composite parent
                    ? find(type, Stream.of(parent.getChildren()))
                    : Stream.empty()));
  }
}
