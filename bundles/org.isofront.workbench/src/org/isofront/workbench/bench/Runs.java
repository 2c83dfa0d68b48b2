package org.isofront.workbench.bench;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.Entry;
import org.isofront.pipeline.run.Memo;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.run.TrainingCase;
import org.isofront.workbench.study.FeatureList;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.study.Provenance;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.study.Replay;

/**
 * Starts, pauses and cancels the one run or training at a time. A cancelled one is let go at once,
 * so a method that never looks up cannot hold the window.
 */
public final class Runs {
  private static final int REMEMBERED_STAGES = 24;

  private final Bench bench;
  private final Value<Optional<Activity>> active;
  private final Value<String> summary;
  private Memo memo = new Memo(REMEMBERED_STAGES);
  private int unfinished;

  Runs(Bench bench) {
    this.bench = bench;
    active = bench.changes.value(Optional.empty());
    summary = bench.changes.value("");
  }

  public Optional<Activity> active() {
    return active.get();
  }

  /** Says what is being done, or how the last run ended. */
  public String status() {
    return active().map(Activity::text).orElse(summary.get());
  }

  /** Puts a piece of news in the place of that summary. */
  public void say(String news) {
    summary.set(news);
  }

  public boolean isPaused() {
    return active().filter(Activity::isPaused).isPresent();
  }

  /** Returns the state of the run on the open case, if one is under way. */
  public Optional<Replay> live() {
    return active()
        .flatMap(activity ->
            activity instanceof Recorder run
                    && bench.cases.current().equals(Optional.of(run.files()))
                ? Optional.of(run.live())
                : Optional.empty());
  }

  /** Runs the pipeline on the open case, or lets a paused run go on. */
  public void run() {
    proceed(false);
  }

  /** Runs to the next step of the model, and waits there. */
  public void step() {
    proceed(true);
  }

  /** Answers a finished stroke, if each is to start a run. A training is left alone. */
  public void afterStroke() {
    if (bench
            .work()
            .filter(work -> bench.pen.reruns(work) && !work.marking().objects().isEmpty())
            .isPresent()
        && active().map(Recorder.class::isInstance).orElse(true)) {
      cancel();
      run();
    }
  }

  public void pause() {
    active().ifPresent(activity -> activity.gate.pause());
    bench.changes.signal();
  }

  public void cancel() {
    active()
        .ifPresent(activity -> {
          activity.gate.cancel("it was cancelled");
          active.set(Optional.empty());
          summary.set(activity.name() + " was cancelled");
        });
  }

  /** Lets go of the remembered stages, and with them of their image. */
  void forget() {
    memo = new Memo(REMEMBERED_STAGES);
  }

  /** Trains a pipeline, which then becomes the one in the editor. */
  public void train(Recipe recipe, Supplier<List<TrainingCase>> cases, List<Target> targets) {
    Activity training = new Activity("The training", bench.changes);
    start(
        training,
        recipe,
        () -> new Runner(bench.catalogue).train(recipe.pipeline(), cases.get(), targets, training),
        trained -> {
          bench.use(recipe.with(Optional.of(trained)));
          summary.set(
              bench.open.get().isPresent()
                  ? "Trained. Press Run to segment the open case."
                  : "Trained. Open a scan, and press Run.");
        });
  }

  /** Returns the work of computing one feature of a result again; any thread may do it. */
  public Supplier<ScalarMap> feature(FeatureList list, String name, Image image) {
    Runner runner = new Runner(bench.catalogue, list.last() && unfinished == 0 ? memo : Memo.NONE);
    return () -> new FeatureProbe(list, name).compute(runner, image);
  }

  private void proceed(boolean oneStep) {
    if (active().isPresent()) {
      active().orElseThrow().gate.resume(oneStep);
      bench.changes.signal();
      return;
    }
    if (unfinished > 0) {
      forget(); // A run that has not stopped yet may hold a stage's lock.
    }
    OpenCase open = bench.open.get().orElseThrow();
    Recorder recorder =
        new Recorder(
            open.files(), bench.recipe(), bench.work().orElseThrow().marking(), bench.changes);
    Runner runner = new Runner(bench.catalogue, memo);
    recorder.gate.resume(oneStep);
    start(
        recorder,
        bench.recipe(),
        () -> recorder.record(runner, open.image()),
        finding -> {
          bench.change(open.files(), work -> work.with(finding));
          bench.followObjects();
          Provenance made = finding.provenance().orElseThrow();
          summary.set(
              finding.name()
                  + ": "
                  + made.status().text()
                  + " in "
                  + Quantities.seconds(made.seconds()));
          if (finding.labels().isEmpty() && finding.frame().curves().isEmpty()) {
            bench.tell(
                "The result is empty. Mark more of the object, or start from a larger shape.");
          }
        });
  }

  private <T> void start(Activity activity, Recipe recipe, Supplier<T> work, Consumer<T> done) {
    active.set(Optional.of(activity));
    bench.notice.set(Optional.empty());
    unfinished++;
    bench.tasks.schedule(
        activity.name(),
        () -> guarded(activity, recipe, work),
        outcome -> {
          unfinished--;
          if (end(activity)) {
            activity.notes().stream()
                .reduce((one, other) -> one + ".\n" + other)
                .ifPresent(notes -> bench.tell("Note: " + notes + "."));
            done.accept(outcome);
          }
        },
        failure -> {
          unfinished--;
          fail(activity, failure);
        });
  }

  /** Ends an activity as soon as one of its services goes, even while it is paused or deaf. */
  private <T> T guarded(Activity activity, Recipe recipe, Supplier<T> work) {
    List<Entry> used =
        recipe.pipeline().rounds().stream()
            .flatMap(round -> round.stages().stream())
            .flatMap(stage -> bench.catalogue.find(stage.kind(), stage.name()).stream())
            .toList();
    Runnable deafen =
        bench.catalogue.onChange(() ->
            used.stream()
                .filter(entry -> !entry.isLive())
                .findFirst()
                .ifPresent(gone -> {
                  String reason =
                      "the " + gone.kind().id() + " " + gone.id() + " was removed during the run";
                  activity.gate.cancel(reason);
                  bench.changes.later(() ->
                      fail(
                          activity, Notice.of(activity.name(), new CancellationException(reason))));
                }));
    try {
      return work.get();
    } finally {
      deafen.run();
    }
  }

  private void fail(Activity activity, Notice failure) {
    if (end(activity)) {
      summary.set("");
      bench.notice.set(Optional.of(failure));
    }
  }

  /** Returns whether an activity was still the present one. */
  private boolean end(Activity activity) {
    boolean present = active().equals(Optional.of(activity));
    if (present) {
      active.set(Optional.empty());
    }
    return present;
  }
}
