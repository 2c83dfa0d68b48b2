package org.isofront.workbench.experiments;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.isofront.api.Progress;
import org.isofront.experiment.DataSource;
import org.isofront.experiment.Experiment;
import org.isofront.experiment.ExperimentFile;
import org.isofront.experiment.ExperimentText;
import org.isofront.experiment.Method;
import org.isofront.experiment.report.Report;
import org.isofront.experiment.run.Names;
import org.isofront.experiment.run.Plan;
import org.isofront.experiment.run.Row;
import org.isofront.image.InputException;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Notice;
import org.isofront.workbench.bench.Tasks;
import org.isofront.workbench.bench.Value;
import org.isofront.workbench.widgets.Dialogs;

/**
 * The experiment that is being edited, and its results. It outlives its view, and the design is
 * kept among the user's data after each change, so closing the window loses nothing.
 */
final class Session {
  private static final Supplier<Session> INSTANCE = Lazy.of(Session::new);
  private static final long REFRESH_NANOS = 700_000_000;

  final Bench bench = Bench.get();
  final Value<Experiment> experiment = bench.changes.value(blank());
  final Value<Path> output = bench.changes.value(Bench.folder("experiments").resolve("untitled"));
  final Value<String> runner = bench.changes.value("local");
  final Value<Page> page = bench.changes.value(Page.DESIGN);
  final Value<Boolean> running = bench.changes.value(false);
  final Value<Notice> status =
      bench.changes.value(new Notice("Name the data and the methods, then press Run.", false));
  final Value<Results> results = bench.changes.value(Results.none());
  final Value<Optional<Path>> report = bench.changes.value(Optional.empty());

  /** The name of the quantity that the table and the charts show. */
  final Value<String> quantity = bench.changes.value("");

  private final Path draft = Bench.folder("experiments").resolve("draft.yaml");
  private final Tasks.Lane keeping = bench.tasks.lane("Keeping the experiment");
  private final Tasks.Lane work = bench.tasks.lane("Running the experiment");
  private Path file = Path.of("experiment.yaml");
  private Experiment saved = blank();
  private volatile boolean cancelled;

  /** The parts of the view. */
  enum Page {
    DESIGN("Design", "pipeline"),
    TABLE("Table", "results"),
    CHARTS("Charts", "evolution");

    final String title;
    final String icon;

    Page(String title, String icon) {
      this.icon = icon;
      this.title = title;
    }
  }

  private Session() {
    if (Files.exists(draft)) {
      attempt(
          "Opening the last experiment",
          () -> experiment.set(ExperimentFile.read(draft, bench.catalogue)));
    }
  }

  static Session get() {
    return INSTANCE.get();
  }

  private static Experiment blank() {
    return new Experiment(
        "",
        List.of(new DataSource(Map.of("generated", "heart"))),
        Map.of("protocol", "seeded"),
        List.of(Method.of("seeded")),
        Experiment.DEFAULT_METRICS,
        Map.of());
  }

  void tell(String news) {
    status.set(new Notice(news, false));
  }

  /** Does something quick, and shows its refusal if there is one. */
  void attempt(String task, Runnable action) {
    try {
      action.run();
    } catch (InputException refusal) {
      status.set(Notice.of(task, refusal));
    }
  }

  void edit(UnaryOperator<Experiment> change) {
    attempt(
        "The change",
        () -> {
          experiment.update(change);
          status.update(shown -> shown.problem() ? new Notice("", false) : shown);
          String text = ExperimentText.of(experiment.get());
          keeping.run(
              () -> {
                AtomicFiles.writeString(draft, text);
                return draft;
              },
              _ -> {});
        });
  }

  void startAnew() {
    replace(blank(), Path.of("experiment.yaml"), Bench.folder("experiments").resolve("untitled"));
  }

  void open(Path chosen) {
    attempt(
        "Opening the experiment",
        () ->
            replace(
                ExperimentFile.read(chosen, bench.catalogue),
                chosen,
                Bench.folder("experiments")
                    .resolve(
                        Names.ofFile(
                            chosen.getFileName().toString().replaceFirst("\\.ya?ml$", "")))));
  }

  private void replace(Experiment other, Path source, Path folder) {
    if (experiment.get().equals(saved)
        || Dialogs.ask("The present experiment is not saved. Replace it?", "Cancel", "Replace")
            == 1) {
      edit(_ -> other);
      saved = other;
      file = source;
      output.set(folder);
      results.set(Results.none());
      report.set(Optional.empty());
      page.set(Page.DESIGN);
      tell("Press Run. What is stored in the output folder is not run again.");
    }
  }

  void saveAs() {
    Dialogs.save("Save the Experiment", file)
        .ifPresent(chosen ->
            attempt(
                "Saving the experiment",
                () -> {
                  AtomicFiles.writeString(chosen, ExperimentText.of(experiment.get()));
                  saved = experiment.get();
                  file = chosen;
                  tell(
                      "Saved. \"isofront experiment "
                          + chosen
                          + " -o "
                          + output.get()
                          + "\" runs it too.");
                }));
  }

  void run() {
    Experiment design = experiment.get();
    Path folder = output.get();
    String place = runner.get();
    cancelled = false;
    running.set(true);
    report.set(Optional.empty());
    tell("Reading the inputs…");
    work.run(
        () -> run(design, folder, place),
        ending -> {
          status.set(ending);
          running.set(false);
        });
  }

  void cancel() {
    cancelled = true;
    tell("Stopping…");
  }

  private Notice run(Experiment design, Path folder, String place) {
    try {
      Plan plan = Plan.of(design, folder, bench.catalogue);
      plan.forgetFailures();
      results.set(Results.of(plan, plan.rows()));
      page.update(shown -> shown == Page.DESIGN ? Page.TABLE : shown);
      try {
        plan.on(place).run(new Watcher(plan));
      } finally {
        results.set(Results.of(plan, plan.rows()));
      }
      tell("Writing the report…");
      Report.write(plan);
      List<Row> rows = plan.finalRows();
      results.set(Results.of(plan, rows));
      report.set(Optional.of(plan.folder().resolve("report.html")));
      List<Row> failed = rows.stream().filter(row -> row.outcome().failed()).toList();
      return failed.isEmpty()
          ? new Notice(
              rows.size()
                  + " runs are done, in "
                  + plan.folder()
                  + ". Click a score to see its case.",
              false)
          : new Notice(
              failed.size()
                  + " of "
                  + rows.size()
                  + " runs failed. The first: "
                  + failed.getFirst().outcome().error()
                  + ".",
              true);
    } catch (RuntimeException | OutOfMemoryError | LinkageError failure) {
      return Notice.of("The experiment", failure);
    }
  }

  /** Fills the table as the runs end. */
  private final class Watcher implements Progress {
    private final Plan plan;
    private long next = System.nanoTime();

    Watcher(Plan plan) {
      this.plan = plan;
    }

    @Override
    public synchronized void report(String task, double done) {
      long start = System.nanoTime();
      if (!cancelled && (done == 0 || start - next >= 0)) {
        List<Row> rows = plan.rows();
        results.set(Results.of(plan, rows));
        tell(
            rows.size()
                + " of "
                + plan.size()
                + " runs are done. Now "
                + task
                + ": "
                + Math.round(100 * done)
                + "%.");
        next = System.nanoTime() + Math.max(REFRESH_NANOS, 10 * (System.nanoTime() - start));
      }
    }

    @Override
    public void note(String message) {
      tell(message);
    }

    @Override
    public void checkCancelled() {
      if (cancelled) {
        throw new CancellationException("it was cancelled, and Run resumes it");
      }
    }
  }
}
