package org.isofront.pipeline.run;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mat3;
import org.isofront.image.Reorientation;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Parallel;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.samples.Strokes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainedRunTest {
  private static final Runner RUNNER = new Runner(Balls.CATALOGUE);
  private static final Pipeline QUICK =
      Balls.CATALOGUE
          .pipeline("trained")
          .set("samples=4000")
          .set("copies=1")
          .set("classifier.trees=20")
          .set("classifier.rate=0.4")
          .set("rounds.3.classifier.effort=0.02");
  private static final Grid GRID = Grid.ofPixels(40, 30, 20).withSpacing(Vec3.ONES);
  private static final List<TrainingCase> CASES =
      IntStream.range(0, 3)
          .mapToObj(TrainedRunTest::scan)
          .map(balls -> TrainingCase.of("case", balls.image(), balls.truth()))
          .toList();
  private static final Trained TRAINED = RUNNER.train(QUICK, CASES, List.of(), Observer.SILENT);
  private static final Balls NEW = scan(3);

  @TempDir Path folder;

  /**
   * Two look-alike balls that only their places tell apart, and a second channel of skewed noise.
   */
  private static Balls scan(int number) {
    Balls balls =
        Balls.of(
            GRID,
            6,
            new Vec3(10 + number % 2, 12 + number, 10),
            new Vec3(29, 17 - number, 9 + number % 2));
    Random random = new Random(number);
    return new Balls(
        Image.of(
            balls.image().channel(0), ScalarMap.of(GRID, _ -> -Math.exp(random.nextGaussian()))),
        balls.truth());
  }

  @Test
  void eachLabelIsFoundInANewScan() {
    LabelMap found = segment(TRAINED, NEW.image());
    assertTrue(found.mask(label -> label == 1).dice(NEW.ball(1)) > 0.93);
    assertTrue(found.mask(label -> label == 2).dice(NEW.ball(2)) > 0.93);
  }

  @Test
  void aScanStoredInAnotherOrderGivesTheSameMaskInTheWorld() {
    Reorientation order =
        Reorientation.toward(
            GRID, new Mat3(new Vec3(0, 0, -1), new Vec3(-1, 0, 0), new Vec3(0, 1, 0)));
    assertArrayEquals(
        order.apply(segment(TRAINED, NEW.image())).labels(),
        segment(TRAINED, order.apply(NEW.image())).labels());
  }

  @Test
  void scaleAndOffsetChangeNothing() {
    assertArrayEquals(
        segment(TRAINED, NEW.image()).labels(),
        segment(TRAINED, NEW.image().map(map -> map.map(value -> 1000 * value - 1024))).labels());
  }

  @Test
  void oneThreadLearnsWhatTwoDo() throws IOException {
    TrainedFile.write(TRAINED, folder.resolve("two.ifm"));
    TrainedFile.write(
        Parallel.withThreads(1, () -> RUNNER.train(QUICK, CASES, List.of(), Observer.SILENT)),
        folder.resolve("one.ifm"));
    assertEquals(-1, Files.mismatch(folder.resolve("one.ifm"), folder.resolve("two.ifm")));
  }

  @Test
  void aTrainedFileGivesTheSameMaskAndACutOffOneIsRefused() throws IOException {
    Path file = folder.resolve("balls.ifm");
    TrainedFile.write(TRAINED, file);
    assertArrayEquals(
        segment(TRAINED, NEW.image()).labels(),
        segment(TrainedFile.read(file), NEW.image()).labels());
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 5));
    Balls.assertRefused("cut off", () -> TrainedFile.read(file));
  }

  @Test
  void aFileOfFormatOneStillOpens() throws IOException {
    Path file = folder.resolve("format-1.ifm");
    try (InputStream stored = TrainedRunTest.class.getResourceAsStream("format-1.ifm")) {
      Files.copy(stored, file);
    }
    assertTrue(
        segment(TrainedFile.read(file), NEW.image()).mask(label -> label == 2).dice(NEW.ball(2))
            > 0.93);
  }

  @Test
  void seedsCorrectATrainedResult() {
    Request request =
        Request.of(NEW.image())
            .withPoints(List.of(new Vec3(2, 2, 2)), List.of(new Vec3(29, 14, 10)));
    LabelMap found = RUNNER.segment(TRAINED, request, Observer.SILENT).labels();
    assertEquals(1, found.get(GRID.index(2, 2, 2)));
    assertEquals(0, found.get(GRID.index(29, 14, 10)));
  }

  @Test
  void wrongChannelsAreRefused() {
    Balls.assertRefused("1 channel(s)", () -> segment(TRAINED, Image.of(NEW.image().channel(0))));
    Balls.assertRefused(
        "swap them",
        () -> segment(TRAINED, Image.of(NEW.image().channel(1), NEW.image().channel(0))));
  }

  @Test
  void anAbsentLabelIsRefused() {
    Balls.assertRefused(
        "the labels are 1, 2",
        () -> RUNNER.train(QUICK, CASES, List.of(Target.parse("5")), Observer.SILENT));
  }

  @Test
  void nestedObjectsKeepAMaskEach() {
    Trained nested =
        RUNNER.train(
            QUICK,
            CASES.subList(0, 1),
            List.of(Target.parse("both=1+2"), Target.parse("2")),
            Observer.SILENT);
    Balls seen = scan(0);
    Result result = RUNNER.segment(nested, Request.of(seen.image()), Observer.SILENT);
    assertTrue(result.overlapping());
    for (Segment segment : result.segments()) {
      assertTrue(segment.mask().dice(segment.target().in(seen.truth())) > 0.93);
    }
  }

  private static LabelMap segment(Trained trained, Image image) {
    return RUNNER.segment(trained, Request.of(image), Observer.SILENT).labels();
  }

  @Test
  void aRegionOfInterestConfinesATrainedResult() {
    LabelMap found =
        RUNNER
            .segment(
                TRAINED,
                Request.of(NEW.image()).within(new Box(20, 0, 0, 40, 30, 20)),
                Observer.SILENT)
            .labels();
    assertEquals(List.of(2), found.values());
    assertTrue(found.mask(label -> label == 2).dice(NEW.ball(2)) > 0.93);
  }

  @Test
  void aNetworkThatHasLearnedNothingGetsNoSay() {
    Trained trained =
        RUNNER.train(
            QUICK.set("rounds.3.classifier.effort=0.001"),
            CASES,
            List.of(Target.of(2)),
            Observer.SILENT);
    assertTrue(segment(trained, NEW.image()).mask(label -> label == 2).dice(NEW.ball(2)) > 0.93);
  }

  @Test
  void aNetworkAloneLearnsFromScansAndIsRefusedSeeds() {
    Pipeline network = PipelineFile.parse("classifier: {u-net: {effort: 0.1}}", "network");
    Trained trained = RUNNER.train(network, CASES, List.of(Target.parse("any")), Observer.SILENT);
    assertTrue(
        segment(trained, NEW.image())
                .mask(label -> label > 0)
                .dice(NEW.truth().mask(label -> label > 0))
            > 0.9);
    Request click = Request.of(NEW.image()).withPoints(List.of(new Vec3(29, 14, 10)), List.of());
    Balls.assertRefused("not from seeds", () -> RUNNER.segment(network, click, Observer.SILENT));
  }

  @Test
  void strokesAloneTrainTheDefaultPreset() {
    List<TrainingCase> stroked =
        IntStream.range(0, 3)
            .mapToObj(TrainedRunTest::scan)
            .map(balls ->
                new TrainingCase("case", balls::image, () -> Strokes.simulate(balls.ball(1), 0)))
            .toList();
    Trained trained = RUNNER.train(QUICK, stroked, List.of(), Observer.SILENT);
    double dice =
        segment(trained, NEW.image())
            .mask(label -> label == 1)
            .crop(new Box(0, 0, 0, 20, 30, 20))
            .dice(NEW.ball(1).crop(new Box(0, 0, 0, 20, 30, 20)));
    assertTrue(dice > 0.75, "Dice " + dice);
  }

  @Test
  void aTrainedPipelineThatSpreadsSeedsAsksForThem() {
    Trained trained =
        RUNNER.train(
            Balls.CATALOGUE.pipeline("seeded"), CASES, List.of(Target.of(1)), Observer.SILENT);
    Balls.assertRefused("--seeds", () -> segment(trained, NEW.image()));
  }
}
