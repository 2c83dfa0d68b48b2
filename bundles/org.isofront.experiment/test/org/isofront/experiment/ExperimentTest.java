package org.isofront.experiment;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.isofront.api.About;
import org.isofront.api.Kind;
import org.isofront.api.Progress;
import org.isofront.api.Service;
import org.isofront.api.State;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.classifier.Samples;
import org.isofront.api.format.Folders;
import org.isofront.experiment.report.Comparison;
import org.isofront.experiment.run.Outcome;
import org.isofront.experiment.run.Plan;
import org.isofront.experiment.run.Row;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.Entry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentTest {
  private static final String FOLDS =
      """
      data: {folder: data, subject: '^(.)'}
      protocol: k-fold
      folds: 3
      methods:
        plain: {pipeline: %s}
        smooth:
          pipeline: %1$s
          set: {field: mrf}
          choose: {inference: [icm, graph-cut]}
      """
          .formatted(Lab.LEARNER);
  private static final String FROM_INSIDE =
      "data: data\nprotocol: seeded\nmethods:\n  chan-vese: {init: inside, grid: {model.smoothness: [%s]}}\n";

  private Lab lab;

  @BeforeEach
  void writeCases(@TempDir Path folder) {
    lab = new Lab(folder, "a1", "a2", "b1", "c1", "c2", "d1");
  }

  @Test
  void everyCaseIsScoredOnceAndASubjectStaysInOneFold() {
    List<Row> rows = lab.run(FOLDS, "out").rows();
    assertEquals(
        12,
        rows.stream().map(row -> row.variant().name() + row.member().name()).distinct().count());
    assertEquals(
        4, rows.stream().map(row -> row.member().subject() + row.fold()).distinct().count());
    assertEquals(3, rows.stream().map(Row::fold).distinct().count());
    assertTrue(
        rows.stream().allMatch(row -> row.outcome().scores().getOrDefault("dice", 0.0) > 0.75));
  }

  @Test
  void leavingOneOutMakesAFoldForEachSubject() {
    assertEquals(
        4,
        lab.run(FOLDS.replace("k-fold", "leave-one-out"), "out").rows().stream()
            .map(Row::fold)
            .distinct()
            .count());
  }

  @Test
  void aRunStoppedHalfwayResumesToTheSameTable() {
    Plan stopped = lab.plan(FOLDS + "runners: {local: {jobs: 1}}", "stopped");
    Progress halfway =
        new Progress() {
          @Override
          public void report(String task, double done) {
            if (task.equals("segmenting") && done >= 0.5) {
              throw new CancellationException("enough");
            }
          }
        };
    assertThrows(CancellationException.class, () -> stopped.on("local").run(halfway));
    int kept = lab.plan(FOLDS, "stopped").rows().size();
    assertTrue(kept >= 5 && kept < 12, "kept " + kept);
    assertEquals(Lab.table(lab.run(FOLDS, "whole")), Lab.table(lab.run(FOLDS, "stopped")));
  }

  @Test
  void aChangeRepeatsOnlyWhatItTouches() {
    lab.run(FROM_INSIDE.formatted("1, 2"), "out");
    assertEquals(12, lab.plan(FROM_INSIDE.formatted("1, 2"), "out").rows().size());
    assertEquals(6, lab.plan(FROM_INSIDE.formatted("1, 3"), "out").rows().size());
    lab.write("b1", 99);
    assertEquals(10, lab.plan(FROM_INSIDE.formatted("1, 2"), "out").rows().size());
    Entry model = lab.catalogue.require(Kind.MODEL, "chan-vese");
    lab.catalogue.add(model.service(), model.bundle(), "9.0.0");
    assertEquals(0, lab.plan(FROM_INSIDE.formatted("1, 2"), "out").rows().size());
  }

  @Test
  void aNewMetricScoresTheStoredMasks() {
    Outcome before =
        lab.run(FROM_INSIDE.formatted("1") + "metrics: dice", "out").rows().getFirst().outcome();
    Outcome after = lab.run(FROM_INSIDE.formatted("1"), "out").rows().getFirst().outcome();
    assertFalse(before.scores().containsKey("hd95"));
    assertTrue(after.scores().containsKey("hd95"));
    assertEquals(before.figures(), after.figures());
    assertEquals(before.scores().get("dice"), after.scores().get("dice"));
  }

  @Test
  void parametersAreChosenWithoutTheTestCases() {
    Lab split = new Lab(lab.folder.resolve("split"), "a", "b", "c");
    assertTrue(
        split.folder.resolve("data").toFile().renameTo(split.folder.resolve("train").toFile()));
    split.write("z", 5);
    split.files.write(
        LabelMap.of(Lab.GRID, i -> Math.hypot(i % 24 - 13, Math.floorDiv(i, 24) - 12) < 3 ? 1 : 0),
        split.folder.resolve("data/labels/z.nii"));
    assertTrue(
        split.folder.resolve("data").toFile().renameTo(split.folder.resolve("test").toFile()));
    List<Row> rows =
        split
            .run(
                """
                data: .
                protocol: seeded
                methods:
                  chosen: {pipeline: chan-vese, init: inside, choose: {model: [none, chan-vese]}}
                  shown: {pipeline: chan-vese, init: inside, grid: {model: [none, chan-vese]}}
                """,
                "out")
            .rows();
    assertEquals("model=chan-vese", rows.getFirst().chosen());
    assertTrue(
        rows.get(1).outcome().scores().get("dice") > rows.get(2).outcome().scores().get("dice"),
        "the test case would have chosen otherwise");
  }

  @Test
  void aFailedCaseIsCountedAndAnotherToolsMasksAreAMethod() throws IOException {
    Files.createDirectory(lab.folder.resolve("tool"));
    for (String name : List.of("a1.nii", "a2.nii", "b1.nii")) {
      Files.copy(lab.folder.resolve("data/labels/" + name), lab.folder.resolve("tool/" + name));
    }
    Plan plan = lab.run("{data: data, protocol: seeded, methods: {tool: {masks: tool}}}", "out");
    Comparison comparison = Comparison.of(plan.finalRows(), plan.scores()).getFirst();
    assertEquals(3, comparison.series().getFirst().failures());
    assertEquals(0.5, comparison.series().getFirst().mean(comparison.first()));
    assertTrue(lab.report(plan, "report.html").contains("has no file for the case c1"));
    plan.forgetFailures();
    assertEquals(3, plan.rows().size());
  }

  @Test
  void noSolverGoesBelowTheGraphCutOnAFrozenField() {
    List<Row> rows =
        lab.run(
                """
                data: data
                protocol: seeded
                stop-at: inference
                first-labels: random
                repeats: 2
                methods:
                  solver: {pipeline: %s, set: {field: mrf}, grid: {inference: [icm, graph-cut, annealing]}}
                """
                    .formatted(Lab.LEARNER),
                "out")
            .rows();
    Function<String, DoubleSummaryStatistics> excess =
        id ->
            rows.stream()
                .filter(row -> row.variant().name().contains(id))
                .mapToDouble(Row::excessEnergy)
                .summaryStatistics();
    assertEquals(36, rows.size());
    assertEquals(0, excess.apply("graph-cut").getMax(), 1e-3);
    assertTrue(excess.apply("icm").getMax() > 0.1);
  }

  @Test
  void pipelinesThatDifferInTheirSolverFitAndApplyTheirClassifierOnce() {
    Counting counting = new Counting();
    lab.catalogue.add(counting, "test", "1");
    String yaml =
        "{data: data, protocol: k-fold, folds: 2, methods: {m: {pipeline: {features: intensity, classifier: counting, field: mrf}, grid: {inference: [%s]}}}}";
    lab.run(yaml.formatted("icm"), "one");
    int alone = counting.calls.getAndSet(0);
    assertTrue(
        lab.run(yaml.formatted("icm, hcf, graph-cut"), "three").rows().stream()
            .noneMatch(row -> row.outcome().failed()));
    assertEquals(alone, counting.calls.get());
  }

  /** Counts its fits, and the times that it classifies. */
  @About(id = "counting", summary = "Thresholds the first feature.")
  public static final class Counting implements Classifier<Service.None> {
    final AtomicInteger calls = new AtomicInteger();

    @Override
    public State fit(Samples samples, Service.None settings, Progress progress) {
      calls.incrementAndGet();
      return State.EMPTY;
    }

    @Override
    public Predictor predictor(State state, Service.None settings) {
      return columns -> {
        calls.incrementAndGet();
        return columns[0].clone();
      };
    }
  }

  @Test
  void namesStayTextInEveryOutput() throws IOException {
    lab.write("=<b>$(x)&%_#", 7);
    Plan plan =
        lab.run(
            "{data: data, protocol: seeded, methods: {'<i>a_b & c%': {pipeline: chan-vese, init: inside}}}",
            "out");
    String html = lab.report(plan, "report.html");
    assertFalse(html.contains("<b>$") || html.contains("<i>"));
    assertTrue(html.contains("=&lt;b&gt;$(x)&amp;%_#"));
    assertTrue(Files.readString(plan.folder().resolve("results.csv")).contains(",'=<b>$(x)&%_#,"));
    assertTrue(
        Files.readString(plan.folder().resolve("tables/data-any-means.tex"))
            .contains("\\textless{}i\\textgreater{}a\\_b \\& c\\% &"));
  }

  @Test
  void aReportRemovesItsOwnStaleMasksAndNothingElse() throws IOException {
    lab.report(lab.run(FROM_INSIDE.formatted("1"), "out"), "results.csv");
    Path masks = lab.folder.resolve("out/masks/data/any/chan-vese_smoothness=1");
    Files.writeString(masks.resolve("notes.txt"), "mine");
    assertTrue(Files.exists(masks.resolve("a1.nii.gz")));
    lab.report(lab.run(FROM_INSIDE.formatted("2"), "out"), "results.csv");
    assertArrayEquals(new String[] {"notes.txt"}, masks.toFile().list());
  }

  @Test
  void theTextOfAnExperimentReadsBackAsItself() {
    Experiment experiment =
        lab.read(FOLDS + "title: 'a: #b'\nrunners: {slurm: {options: --comment='x y'}}\n");
    assertEquals(experiment, lab.read(ExperimentText.of(experiment)));
  }

  @Test
  void everyExampleIsAValidExperiment() throws IOException {
    List<Path> examples =
        Folders.visible(Path.of(System.getProperty("isofront.root"), "examples", "experiments"))
            .stream()
            .filter(file -> file.toString().endsWith(".yaml"))
            .toList();
    assertFalse(examples.isEmpty());
    for (Path example : examples) {
      Experiment experiment = ExperimentFile.read(example, lab.catalogue);
      assertTrue(
          Plan.of(
                      experiment.withData(
                          List.of(new DataSource(Map.of("generated", "heart", "cases", "6")))),
                      lab.folder.resolve("out"),
                      lab.catalogue)
                  .size()
              > 0,
          example.toString());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "fold: 3 | line 3: there is no key \"fold\"",
        "folds: 3,5 | line 3: folds must be a whole number",
        "metrics: [dise] | no installed metric gives \"dise\"",
        "format: 2 | format 2 is not known",
        "protocol: train-test | has no folders train/ and test/",
        "stop-at: inference | the method chan-vese: it has no inference"
      })
  void aWrongFileIsRefusedBeforeAnythingIsWritten(String line, String message) {
    InputException refusal =
        assertThrows(
            InputException.class,
            () -> lab.plan("data: data\nmethods: [chan-vese]\n" + line, "out"));
    assertTrue(refusal.getMessage().contains(message), refusal.getMessage());
    assertFalse(Files.exists(lab.folder.resolve("out")));
  }
}
