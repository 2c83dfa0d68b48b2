package org.isofront.workbench.actions;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.samples.SampleScans;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Layer;
import org.isofront.workbench.bench.Tool;
import org.isofront.workbench.files.CommandCopy;
import org.isofront.workbench.files.EnFaceViews;
import org.isofront.workbench.files.Opening;
import org.isofront.workbench.files.Output;
import org.isofront.workbench.files.Saving;
import org.isofront.workbench.files.Studies;
import org.isofront.workbench.files.Training;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.study.Work;
import org.isofront.workbench.viewer.Viewer;
import org.isofront.workbench.widgets.Theme;

/** Every action of the window, in the groups in which menus and tool bars show them. */
public final class Operations {
  private static final Supplier<Operations> INSTANCE = Lazy.of(Operations::new);
  private static final int CONTROL = SWT.MOD1;
  private static final int SHIFT_CONTROL = SWT.MOD1 | SWT.SHIFT;

  private final Bench bench = Bench.get();
  private final Opening opening = new Opening(bench);
  private final Studies studies = new Studies(bench);
  private final Training training = new Training(bench);
  private final Commands commands = new Commands(bench);

  final List<Operation> all = new ArrayList<>();

  final List<Operation> opens =
      List.of(
          add("&Open Scan…", CONTROL | 'O', opening::chooseImages).icon("open"),
          add("Open &Folder…", SHIFT_CONTROL | 'O', opening::chooseFolder).icon("folder"),
          add("Open S&tudy…", 0, opening::chooseStudy));
  final List<Operation> samples =
      Stream.of(SampleScans.values())
          .map(kind -> add("Sample " + kind.id(), 0, () -> opening.sample(kind)))
          .toList();
  final List<Operation> loads =
      List.of(
          add("Load &Mask…", 0, opening::chooseMask).when(this::hasCase),
          add("Load &Ground Truth…", 0, opening::chooseTruth).when(this::hasCase),
          add("Load S&eeds…", 0, opening::chooseSeeds).when(this::hasCase),
          add("Set &Voxel Size…", 0, opening::chooseSpacing).when(this::hasCase));
  final List<Operation> saves =
      List.of(
          add("&Save Study", CONTROL | 'S', studies::save).icon("save"),
          add("Save Study &As…", SHIFT_CONTROL | 'S', studies::saveAs));
  final List<Operation> exports =
      List.of(
          export(Output.MASK, CONTROL | 'E').icon("export"),
          export(Output.SURFACE, 0),
          export(Output.PROBABILITY, 0),
          export(Output.SEEDS, 0),
          export(Output.PICTURE, CONTROL | 'P').icon("picture"));
  final List<Operation> closes =
      List.of(
          add("&Remove Case", 0, commands::removeCase).when(this::hasCase),
          add("&Close Study", CONTROL | 'W', studies::close),
          add("&Quit", CONTROL | 'Q', () -> PlatformUI.getWorkbench().close()));

  final List<Operation> enFaceViews =
      Stream.of(EnFaceViews.Depths.values())
          .map(depths ->
              add("En Face " + depths.title() + "…", 0, () -> new EnFaceViews(bench).choose(depths))
                  .when(() -> bench.open.get().filter(OpenCase::isVolume).isPresent()))
          .toList();

  final List<Operation> history =
      List.of(
          add("&Undo", CONTROL | 'Z', () -> commands.travel(Work::undone))
              .icon("undo")
              .when(work(work -> !work.past().isEmpty())),
          add("&Redo", CONTROL | 'Y', () -> commands.travel(Work::redone))
              .icon("redo")
              .when(work(work -> !work.future().isEmpty())));
  final List<Operation> tools =
      Stream.of(Tool.values())
          .map(tool ->
              tick(
                      tool.title(),
                      tool.key(),
                      () -> bench.pen.tool.set(tool),
                      () -> bench.pen.tool.get() == tool)
                  .icon(tool.name().toLowerCase(Locale.ROOT))
                  .when(this::hasCase))
          .toList();
  final List<Operation> brushes =
      List.of(
          add("Wider Brush", ']', () -> commands.widen(1)),
          add("Narrower Brush", '[', () -> commands.widen(-1)));
  final List<Operation> clears =
      List.of(
          add(
                  "Clear &Seeds",
                  0,
                  () -> bench.mark(old -> old.withSeeds(SparseLabels.empty(old.grid()))))
              .when(work(work -> !work.marking().seeds().isEmpty())),
          add(
                  "Clear &First Shapes",
                  0,
                  () -> bench.mark(old -> old.withStart(SparseLabels.empty(old.grid()), List.of())))
              .when(
                  work(work ->
                      !work.marking().start().isEmpty() || !work.marking().curves().isEmpty())),
          add("Clear Region", 0, () -> bench.mark(old -> old.withRegion(old.grid().bounds())))
              .when(work(work -> work.marking().hasRegion())));

  final List<Operation> runs =
      List.of(
          add("&Run", SWT.F5, bench.runs::run).icon("run").when(this::canProceed),
          add("&Pause", SWT.F6, bench.runs::pause)
              .icon("pause")
              .when(() -> !idle() && !bench.runs.isPaused()),
          add("&Step", SWT.F7, bench.runs::step).icon("step").when(this::canProceed),
          add("&Cancel", SWT.F8, bench.runs::cancel).icon("cancel").when(() -> !idle()));
  final List<Operation> trains =
      List.of(
          add("&Train…", CONTROL | 'T', training::chooseDataset).icon("train").when(this::idle),
          add("Train from the See&ds", 0, training::fromSeeds)
              .when(() -> idle() && training.seeded().findAny().isPresent()),
          export(Output.TRAINING, 0),
          add("&Forget the Training", 0, commands::forgetTraining)
              .when(() -> bench.recipe().training().isPresent()));
  final List<Operation> pipelines =
      List.of(
          add("&Open Pipeline or Trained File…", 0, opening::choosePipeline).icon("open"),
          export(Output.PIPELINE, 0).icon("save"),
          add("Copy the Co&mmand", SHIFT_CONTROL | 'C', new CommandCopy(bench)::copy)
              .icon("command")
              .when(this::hasCase));
  final List<Operation> results =
      List.of(
          tick("&Compare", 'M', commands::compare, () -> bench.shown().size() > 1)
              .icon("compare")
              .when(work(work -> work.findings().size() > 1)),
          add("Use as &First Shape", 0, commands::startFromResult)
              .when(work(work -> work.single().isPresent())),
          add("Restore its &Pipeline", 0, commands::restorePipeline)
              .when(work(work -> work.single().flatMap(Finding::provenance).isPresent())),
          add("&Remove Result", 0, commands::removeResults)
              .when(work(work -> !work.shown().isEmpty())));

  final List<Operation> moves =
      List.of(
          add("Zoom &In", '+', () -> bench.look.zoomAbout(bench.look.cursor.get(), 1.4))
              .when(this::hasCase),
          add("Zoom &Out", '-', () -> bench.look.zoomAbout(bench.look.cursor.get(), 1 / 1.4))
              .when(this::hasCase),
          add("&Fit", 'F', () -> bench.look.fit(bench.open.get().orElseThrow().grid()))
              .when(this::hasCase),
          add(
                  "&Automatic Contrast",
                  'A',
                  () -> bench.look.autoContrast(bench.open.get().orElseThrow()))
              .when(this::hasCase),
          add("Next &Channel", 'C', commands::nextChannel).when(this::hasCase),
          add("&Next Case", '.', () -> commands.turnCase(1)).when(this::hasCase),
          add("&Previous Case", ',', () -> commands.turnCase(-1)).when(this::hasCase));
  final List<Operation> layers =
      List.of(
          layer(Layer.RESULT, 'S'),
          layer(Layer.TRUTH, 'T'),
          layer(Layer.DIFFERENCE, 'D'),
          layer(Layer.SEEDS, 'H'));
  final List<Operation> themes =
      List.of(
          tick("Light Theme", 0, Theme.LIGHT::apply, () -> Theme.current() == Theme.LIGHT),
          tick("Dark Theme", 0, Theme.DARK::apply, () -> Theme.current() == Theme.DARK));
  final List<Operation> helps =
      List.of(
          add("&Mouse and Keys", SWT.F1, () -> Help.keys(all)),
          add("&About Isofront", 0, Help::about));

  private Operations() {
    IntStream.rangeClosed(1, 9)
        .forEach(object -> add("", '0' + object, () -> bench.pen.object.set(object)));
  }

  public static Operations get() {
    return INSTANCE.get();
  }

  /** Keeps all actions up to date, and answers their keys, while a window lives. */
  public void serve(Shell shell) {
    all.forEach(operation -> operation.follow(shell, bench));
    Shortcuts.install(shell, all);
  }

  public List<IAction> forResults() {
    return Stream.concat(results.stream(), exports.stream().limit(3))
        .map(IAction.class::cast)
        .toList();
  }

  public List<IAction> forPipeline() {
    return List.copyOf(pipelines);
  }

  private boolean hasCase() {
    return bench.open.get().isPresent();
  }

  private boolean idle() {
    return bench.runs.active().isEmpty();
  }

  private boolean canProceed() {
    return bench.runs.isPaused() || (idle() && hasCase());
  }

  private BooleanSupplier work(Predicate<Work> condition) {
    return () -> bench.work().filter(condition).isPresent();
  }

  private Operation export(Output what, int key) {
    return add(
            "Save " + what.title() + "…",
            key,
            () -> new Saving(bench, Viewer::picture).choose(what))
        .when(() -> what.isAtHand(bench));
  }

  private Operation layer(Layer layer, char key) {
    return tick(
        "Show " + layer.title(),
        key,
        () -> bench.look.setVisible(layer, !bench.look.blend(layer).visible()),
        () -> bench.look.blend(layer).visible());
  }

  private Operation add(String text, int key, Runnable work) {
    all.add(new Operation(text, IAction.AS_PUSH_BUTTON, key, work));
    return all.getLast();
  }

  private Operation tick(String text, int key, Runnable work, BooleanSupplier ticked) {
    all.add(new Operation(text, IAction.AS_CHECK_BOX, key, work).ticked(ticked));
    return all.getLast();
  }
}
