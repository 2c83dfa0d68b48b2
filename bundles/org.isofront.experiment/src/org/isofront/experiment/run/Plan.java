package org.isofront.experiment.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.isofront.api.Kind;
import org.isofront.api.Progress;
import org.isofront.api.metric.Metric;
import org.isofront.api.runner.Batch;
import org.isofront.api.runner.BatchRunner;
import org.isofront.experiment.Experiment;
import org.isofront.experiment.ExperimentFile;
import org.isofront.experiment.ExperimentText;
import org.isofront.experiment.Method;
import org.isofront.experiment.Protocol;
import org.isofront.image.InputException;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Entry;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.report.Json;

/**
 * An experiment with its folder: what is to be run, and what has been. Any thread may ask it for
 * rows.
 */
public final class Plan {
  private static final String STORE = "store";
  private static final String SNAPSHOT = "experiment.yaml";
  private static final String INPUTS = "inputs.json";

  private final Experiment experiment;
  private final Catalogue catalogue;
  private final Path folder;
  private final Digests digests;
  private final Store store;
  private final Judge judge;
  private final Recipes recipes;
  private final List<Variant> variants;
  private final List<Cell> cells;
  private final List<Batch.Step> steps;

  private Plan(Experiment experiment, Path output, Catalogue catalogue, Digests digests) {
    this.experiment = experiment;
    this.catalogue = catalogue;
    this.digests = digests;
    folder = output.toAbsolutePath();
    Protocol protocol = experiment.protocol();
    ImageFiles files = new ImageFiles(catalogue);
    store = new Store(folder.resolve(STORE).resolve("runs"));
    judge = new Judge(experiment.metrics(), catalogue, store);
    recipes = new Recipes(catalogue, protocol, digests);
    Planner planner = new Planner(experiment, recipes, new Guides(files, digests), judge);
    variants = planner.variants();
    cells =
        experiment.data().stream()
            .flatMap(source ->
                planner
                    .cells(Cohort.of(source, folder.resolve(STORE).resolve("data"), files, digests))
                    .stream())
            .toList();
    List<String> command =
        List.of(
            Path.of(System.getProperty("isofront.home", ""), "isofront")
                .toAbsolutePath()
                .toString(),
            "experiment-task",
            folder.toString());
    steps =
        new Schedule(
                cells,
                store,
                judge,
                new Workshop(catalogue, protocol, store, judge),
                files,
                protocol.timing(),
                command)
            .steps();
  }

  /**
   * Checks an experiment and reads its inputs. The folder is new or empty, or was an experiment's
   * before.
   */
  public static Plan of(Experiment experiment, Path folder, Catalogue catalogue) {
    AtomicFiles.checkTarget(folder.resolve(STORE).resolve(SNAPSHOT));
    for (String output :
        List.of("masks", "figures", "tables", "results.csv", "results.json", "report.html")) {
      if (Files.exists(folder.resolve(output)) && !Files.isDirectory(folder.resolve(STORE))) {
        throw new InputException(
            folder.resolve(output)
                + " exists, and is not from an experiment; write to another folder");
      }
    }
    Plan plan = new Plan(experiment, folder, catalogue, new Digests(Map.of()));
    plan.checkInputs();
    AtomicFiles.writeString(folder.resolve(STORE).resolve(SNAPSHOT), ExperimentText.of(experiment));
    AtomicFiles.writeString(folder.resolve(STORE).resolve(INPUTS), Json.line(plan.inputs()));
    return plan;
  }

  private void checkInputs() {
    inputs().keySet().stream()
        .filter(input ->
            Path.of(input)
                .toAbsolutePath()
                .normalize()
                .startsWith(folder.normalize().resolve("masks")))
        .findFirst()
        .ifPresent(input -> {
          throw new InputException(
              input
                  + " is an input, and lies among this experiment's own masks; write to another folder");
        });
  }

  /** Runs some tasks of the plan that was last made in a folder, as a node of a cluster does. */
  public static void runTasks(
      Path folder, int step, List<Integer> tasks, Catalogue catalogue, Progress progress) {
    Experiment experiment = ExperimentFile.read(folder.resolve(STORE).resolve(SNAPSHOT), catalogue);
    try {
      Digests known =
          new Digests(
              Json.object(Files.readString(folder.resolve(STORE).resolve(INPUTS)))
                  .orElse(Map.of()));
      Batch.Step own = new Plan(experiment, folder, catalogue, known).steps.get(step);
      tasks.stream().filter(task -> task < own.size()).forEach(task -> own.run(task, progress));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Returns a runner, with the experiment's parameters for it, ready to work on this plan. */
  public Dispatch<?> on(String runner) {
    Entry entry = catalogue.require(Kind.RUNNER, runner);
    Batch batch =
        new Batch(
            folder.resolve(STORE).resolve(entry.id()),
            steps.stream().filter(step -> step.size() > 0).toList());
    return Dispatch.of(
        (BatchRunner<?>) entry.service(),
        experiment.runners().getOrDefault(entry.id(), Map.of()),
        batch);
  }

  /** Drops the records of failed runs and trainings, so that they are tried again. */
  public void forgetFailures() {
    Stream.concat(
            cells.stream().map(Cell::choice).distinct().flatMap(Choice::runs),
            cells.stream().flatMap(cell -> cell.candidates().stream()))
        .forEach(run -> {
          store.forgetFailure(run.key());
          run.training().map(Training::key).ifPresent(store::forgetFailure);
        });
  }

  /** Returns the number of rows that the finished table has. */
  public int size() {
    return cells.size();
  }

  /** Returns the runs that have ended so far. */
  public List<Row> rows() {
    return Rows.of(cells, store, judge, false);
  }

  /** Returns all runs; one that has not ended counts as failed. */
  public List<Row> finalRows() {
    return Rows.of(cells, store, judge, true);
  }

  public Experiment experiment() {
    return experiment;
  }

  public Path folder() {
    return folder;
  }

  public ImageFiles files() {
    return new ImageFiles(catalogue);
  }

  public List<Variant> variants() {
    return variants;
  }

  public List<Metric.Score> scores() {
    return judge.scores();
  }

  /** Returns the SHA-256 digest of each input file, by its path. */
  public Map<String, String> inputs() {
    return digests.all();
  }

  /** Returns the version of the platform, and of each service by {@code kind/id}. */
  public Map<String, String> versions() {
    Map<String, String> versions = new TreeMap<>(judge.versions());
    recipes.all().forEach(recipe -> versions.putAll(recipe.versions()));
    versions.put("platform", Recipes.PLATFORM);
    return versions;
  }

  /** Returns the YAML of each variant's pipeline, before any choice, by the variant's name. */
  public Map<String, String> pipelines() {
    Map<String, String> texts = new LinkedHashMap<>();
    variants.stream()
        .filter(variant -> variant.method().options().masks().isEmpty())
        .forEach(variant ->
            texts.put(
                variant.name(),
                PipelineFile.text(
                    Method.changed(variant.method().pipeline(catalogue), variant.point()))));
    return texts;
  }
}
