package org.isofront.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Look;
import org.isofront.workbench.bench.Notice;
import org.isofront.workbench.bench.Tool;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.study.Study;
import org.isofront.workbench.study.Work;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Dialogs;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Works the window through its menus, keys and widgets. Each test starts with an empty study. */
final class Robot implements BeforeEachCallback, AfterEachCallback {
  private static final Duration PATIENCE = Duration.ofSeconds(180);

  final Bench bench = Bench.get();
  final Display display = Display.getCurrent();
  final Shell shell = Dialogs.shell();

  /** Is run each time that the UI thread is free for the next event. */
  Runnable betweenEvents = () -> {};

  @Override
  public void beforeEach(ExtensionContext context) {
    BenchView.reveal("org.isofront.workbench.viewer");
    afterEach(context);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    bench.cases.replace(new Study(Recipe.first(bench.catalogue)));
    bench.studyFile.set(Optional.empty());
    bench.pen.tool.set(Tool.CURSOR);
    bench.pen.object.set(1);
    bench.pen.live.set(false);
    bench.look.tile.set(Look.ALL);
    bench.look.map.set("");
    settle();
  }

  /** Keeps the window alive until a condition holds. */
  void await(String what, BooleanSupplier condition) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      assertTrue(
          Instant.now().isBefore(deadline), () -> "waited in vain for " + what + "; " + notice());
      betweenEvents.run();
      if (!display.readAndDispatch()) {
        LockSupport.parkNanos(4_000_000);
      }
    }
  }

  /** Waits until all work has ended and is shown. */
  void settle() {
    await("the work to end", () -> bench.isIdle() && !display.readAndDispatch() && bench.isIdle());
  }

  /** Lets the views catch up, while work may go on. */
  void flush() {
    AtomicBoolean done = new AtomicBoolean();
    display.asyncExec(() -> display.asyncExec(() -> done.set(true)));
    await("the views", done::get);
  }

  String notice() {
    return bench.notice.get().map(Notice::text).orElse("");
  }

  Work work() {
    return bench.work().orElseThrow(() -> new AssertionError("no case is open; " + notice()));
  }

  /** Returns the labels of the result that is shown. */
  LabelMap shown() {
    return work()
        .single()
        .orElseThrow(() -> new AssertionError("no result is shown; " + notice()))
        .labels()
        .dense();
  }

  /** Drops files on the viewer. */
  void drop(Path... paths) {
    Event drop = new Event();
    drop.data = Stream.of(paths).map(Path::toString).toArray(String[]::new);
    Composite pages =
        all(Composite.class)
            .filter(panel ->
                panel.getLayout() instanceof StackLayout
                    && panel.getData(DND.DROP_TARGET_KEY) != null)
            .findFirst()
            .orElseThrow();
    ((DropTarget) pages.getData(DND.DROP_TARGET_KEY)).notifyListeners(DND.Drop, drop);
    flush();
    settle();
  }

  /** Chooses an item of the main menu, which must be enabled. */
  void menu(String title, String item) {
    Menu menu = entry(shell.getMenuBar(), title).getMenu();
    menu.notifyListeners(SWT.Show, new Event());
    MenuItem chosen = entry(menu, item);
    assertTrue(chosen.isEnabled(), item + " is disabled");
    chosen.notifyListeners(SWT.Selection, new Event());
    flush();
  }

  private static MenuItem entry(Menu menu, String text) {
    return Stream.of(menu.getItems())
        .filter(item -> item.getText().replace("&", "").split("\t")[0].equals(text))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no menu item " + text));
  }

  void key(int modifiers, int code) {
    Event event = new Event();
    event.stateMask = modifiers;
    event.keyCode = code;
    event.character = code <= Character.MAX_VALUE ? (char) code : 0;
    tiles().getFirst().notifyListeners(SWT.KeyDown, event);
    flush();
  }

  void run() {
    key(0, SWT.F5);
    settle();
  }

  void press(String button) {
    all(Button.class)
        .filter(found -> found.getText().equals(button))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no button " + button))
        .notifyListeners(SWT.Selection, new Event());
    flush();
  }

  /**
   * Takes a tool by its key, and drags it through some voxels of the first plane: x, y, x, y and so
   * on.
   */
  void draw(char tool, double... path) {
    key(0, tool);
    for (int i = 0; i < path.length; i += 2) {
      mouse(i == 0 ? SWT.MouseDown : SWT.MouseMove, path[i], path[i + 1]);
    }
    mouse(SWT.MouseUp, path[path.length - 2], path[path.length - 1]);
    flush();
  }

  private void mouse(int type, double x, double y) {
    Canvas tile = tiles().getFirst();
    Viewport view = (Viewport) ((Supplier<?>) tile.getData()).get();
    Event event = new Event();
    event.button = type == SWT.MouseMove ? 0 : 1;
    event.x = (int) view.x(new Vec3(x, y, 0));
    event.y = (int) view.y(new Vec3(x, y, 0));
    tile.notifyListeners(type, event);
  }

  List<Canvas> tiles() {
    return all(Canvas.class)
        .filter(canvas -> canvas.getClass().getSimpleName().endsWith("Tile"))
        .toList();
  }

  void preset(String id) {
    Combo presets =
        all(Combo.class).filter(combo -> combo.indexOf(id) >= 0).findFirst().orElseThrow();
    presets.select(presets.indexOf(id));
    presets.notifyListeners(SWT.Selection, new Event());
    settle();
  }

  /** Clicks a card of the pipeline, and then a method in its list. */
  void swap(String card, String method) {
    all(Canvas.class)
        .filter(canvas -> String.valueOf(canvas.getToolTipText()).startsWith(card + ": "))
        .findFirst()
        .orElseThrow()
        .notifyListeners(SWT.MouseDown, new Event());
    settle();
    Event click = new Event();
    TableItem row =
        methods()
            .filter(item -> item.getText().equals(method))
            .findFirst()
            .orElseThrow(() -> new AssertionError("no method " + method));
    click.item = row;
    row.getParent().notifyListeners(SWT.Selection, click);
    settle();
  }

  /** Returns the rows of the editor's list of methods. */
  Stream<TableItem> methods() {
    return all(Table.class)
        .filter(table -> table.getItemCount() > 0 && table.getItem(0).getText().equals("none"))
        .flatMap(table -> Stream.of(table.getItems()));
  }

  /** Types into the field that follows a label. */
  void enter(String label, String text) {
    List<Control> controls = all(Control.class).toList();
    Text field =
        (Text)
            controls.stream()
                .dropWhile(control ->
                    !(control instanceof Label name
                        && name.getText().matches(Pattern.quote(label) + "( \\(.*)?")))
                .filter(Text.class::isInstance)
                .findFirst()
                .orElseThrow();
    field.setText(text);
    field.notifyListeners(SWT.DefaultSelection, new Event());
    settle();
  }

  boolean reads(String part) {
    return all(Label.class).anyMatch(label -> label.isVisible() && label.getText().contains(part));
  }

  Tree results() {
    return all(Tree.class)
        .filter(tree -> tree.getColumnCount() > 0 && tree.getColumn(0).getText().equals("Result"))
        .findFirst()
        .orElseThrow();
  }

  /** Presses a button of the next dialog that has it, after doing something there. */
  void answer(String button, Consumer<Shell> before) {
    display.timerExec(
        20,
        () -> {
          Optional<Button> found =
              within(Button.class, Stream.of(shell.getShells()))
                  .filter(any -> any.isVisible() && any.getText().equals(button))
                  .findFirst();
          found.ifPresentOrElse(
              pressed -> {
                before.accept(pressed.getShell());
                pressed.notifyListeners(SWT.Selection, new Event());
              },
              () -> answer(button, before));
        });
  }

  /** Does some work off the UI thread, while the window stays alive. */
  <T> T meanwhile(Supplier<T> work) {
    CompletableFuture<T> result =
        CompletableFuture.supplyAsync(work, task -> Thread.ofPlatform().start(task));
    await("another program", result::isDone);
    return result.join();
  }

  <T> Stream<T> all(Class<T> type) {
    return within(type, Stream.of(shell));
  }

  static <T> Stream<T> within(Class<T> type, Stream<? extends Control> roots) {
    return roots.flatMap(control ->
        Stream.concat(
            Stream.of(control).filter(type::isInstance).map(type::cast),
            control instanceof Composite parent
                ? within(type, Stream.of(parent.getChildren()))
                : Stream.empty()));
  }
}
