package org.isofront.pipeline.run;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.isofront.api.Kind;
import org.isofront.api.model.Evolution;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeededRunTest {
  private static final Runner RUNNER = new Runner(Balls.CATALOGUE);
  private static final Pipeline SEEDED = Balls.CATALOGUE.pipeline("seeded");
  private static final Vec3 LEFT = new Vec3(40, 50, 0);
  private static final Vec3 RIGHT = new Vec3(110, 50, 0);
  private static final Balls TWO = Balls.of(Grid.ofPixels(150, 100, 1), 28, LEFT, RIGHT);

  @Test
  void oneClickTakesItsObjectAndNoLookAlike() {
    assertTrue(click(TWO, LEFT).segments().getFirst().mask().dice(TWO.ball(1)) > 0.97);
  }

  @Test
  void aClickInASmallLesionWorksInASmallBox() {
    Balls volume =
        Balls.of(
            Grid.ofPixels(120, 110, 100),
            5,
            new Vec3(30, 40, 50),
            new Vec3(42, 40, 50),
            new Vec3(90, 80, 20));
    Segment lesion = click(volume, new Vec3(31, 39, 50)).segments().getFirst();
    assertTrue(
        lesion.mask().dice(volume.ball(1)) > 0.9, "Dice " + lesion.mask().dice(volume.ball(1)));
    assertTrue(lesion.box().voxelCount() < 50 * 50 * 50);
  }

  @Test
  void aNeckDoesNotLeak() {
    Grid grid = TWO.image().grid();
    Balls joined =
        new Balls(
            Image.of(
                ScalarMap.of(
                    grid,
                    i ->
                        TWO.image().channel(0).values()[i]
                            + (TWO.truth().get(i) == 0
                                    && grid.coordinate(i, 1) / 2 == 25
                                    && Math.abs(grid.coordinate(i, 0) - 75) < 20
                                ? 100
                                : 0))),
            TWO.truth());
    Mask found = click(joined, LEFT).segments().getFirst().mask();
    assertTrue(
        Mask.of(grid, i -> found.inside()[i] && TWO.truth().get(i) == 2).count()
            < 0.02 * TWO.ball(2).count());
    assertTrue(found.dice(TWO.ball(1)) > 0.95);
  }

  @Test
  void objectsKeepTheirValuesAndObeyTheirSeeds() {
    LabelMap labels =
        RUNNER
            .segment(
                SEEDED,
                Request.of(TWO.image()).withSeeds(new Labelling(scribbles(), 0, 4)),
                Observer.SILENT)
            .labels();
    assertTrue(labels.mask(label -> label == 3).dice(TWO.ball(1)) > 0.95);
    assertTrue(labels.mask(label -> label == 7).dice(TWO.ball(2)) > 0.95);
    assertEquals(0, labels.get(labels.grid().index(40, 25, 0)));
  }

  @Test
  void scribblesWithoutTheirMeaningAreRefusedWithTheHint() {
    Balls.assertRefused(
        "--background 0 --unmarked 4",
        () -> Request.of(TWO.image()).withSeeds(Labelling.seeds(scribbles())));
  }

  @Test
  void aRegionOfInterestConfinesTheResult() {
    Box half = new Box(0, 0, 0, 45, 100, 1);
    Mask found =
        RUNNER
            .segment(
                SEEDED,
                Request.of(TWO.image()).withPoints(List.of(LEFT), List.of()).within(half),
                Observer.SILENT)
            .segments()
            .getFirst()
            .mask();
    assertEquals(found.count(), found.crop(half).count());
    assertTrue(found.crop(half).dice(TWO.ball(1).crop(half)) > 0.95);
  }

  @Test
  void aRerunRecomputesOnlyWhatChanged() {
    Runner remembering = new Runner(Balls.CATALOGUE, new Memo(20));
    Request request = Request.of(TWO.image()).withPoints(List.of(LEFT), List.of());
    short[] first = remembering.segment(SEEDED, request, Observer.SILENT).labels().labels();
    Set<Kind> run = new HashSet<>();
    remembering.segment(
        SEEDED.set("model.smoothness=2"),
        request,
        new Observer() {
          @Override
          public void timed(Kind stage, double seconds) {
            run.add(stage);
          }
        });
    assertTrue(
        run.contains(Kind.MODEL) && !run.contains(Kind.FIELD) && !run.contains(Kind.INFERENCE));
    remembering.segment(SEEDED, request.withPoints(List.of(RIGHT), List.of()), Observer.SILENT);
    assertArrayEquals(
        first, remembering.segment(SEEDED, request, Observer.SILENT).labels().labels());
    assertArrayEquals(first, click(TWO, LEFT).labels().labels());
  }

  @Test
  void aRunEndsWithTheReasonWhenItsServiceLeaves() {
    Catalogue catalogue = Catalogue.fromClassPath();
    Runnable removal =
        catalogue.add(catalogue.require(Kind.MODEL, "continuous-crf").service(), "newer", "99.0.0");
    Observer removing =
        new Observer() {
          @Override
          public void stepped(Target target, int iteration, Evolution evolution) {
            removal.run();
          }
        };
    Request request = Request.of(TWO.image()).withPoints(List.of(LEFT), List.of());
    assertEquals(
        "the model continuous-crf was removed during the run",
        assertThrows(
                CancellationException.class,
                () -> new Runner(catalogue).segment(SEEDED, request, removing))
            .getMessage());
  }

  @Test
  void aFlatImageGivesAResultThatHoldsTheSeed() {
    Balls flat = new Balls(Image.of(new ScalarMap(TWO.image().grid())), TWO.truth());
    assertTrue(click(flat, LEFT).segments().getFirst().mask().get(40, 50, 0));
  }

  @Test
  void withoutSeedsTheRefusalSaysWhatToGive() {
    Balls.assertRefused(
        "--seeds", () -> RUNNER.segment(SEEDED, Request.of(TWO.image()), Observer.SILENT));
  }

  private static Result click(Balls balls, Vec3 point) {
    return RUNNER.segment(
        SEEDED, Request.of(balls.image()).withPoints(List.of(point), List.of()), Observer.SILENT);
  }

  /** Two strokes, a frame of background, and one background voxel inside the first ball. */
  private static LabelMap scribbles() {
    Grid grid = TWO.image().grid();
    LabelMap scribbles =
        LabelMap.of(
            grid,
            i ->
                new Box(3, 3, 0, 147, 97, 1)
                        .contains(grid.coordinate(i, 0), grid.coordinate(i, 1), 0)
                    ? 4
                    : 0);
    Arrays.fill(scribbles.labels(), grid.index(25, 50, 0), grid.index(55, 50, 0), (short) 3);
    Arrays.fill(scribbles.labels(), grid.index(95, 50, 0), grid.index(125, 50, 0), (short) 7);
    scribbles.labels()[grid.index(40, 25, 0)] = 0;
    return scribbles;
  }

  @ParameterizedTest
  @CsvSource({"false, 40", "true, 30", "false, 0"})
  void aClickInAnOrganStopsShortOfTheBodyInAirOrPadding(boolean padded, double noise) {
    Grid grid = Grid.ofPixels(200, 160, 1);
    Mask organ =
        Mask.of(grid, i -> Math.hypot(grid.coordinate(i, 0) - 70, grid.coordinate(i, 1) - 80) < 40);
    Mask body =
        Mask.of(
            grid,
            i -> Math.hypot(grid.coordinate(i, 0) - 100, 1.4 * (grid.coordinate(i, 1) - 80)) < 88);
    Random random = new Random(1);
    ScalarMap units =
        ScalarMap.of(
            grid,
            i ->
                (organ.inside()[i] ? 110 : body.inside()[i] ? 40 : -1000)
                    + (padded && !body.inside()[i] ? 0 : noise * (random.nextDouble() - 0.5)));
    Mask found =
        click(new Balls(Image.of(units), LabelMap.of(organ, 1)), new Vec3(70, 80, 0))
            .segments()
            .getFirst()
            .mask();
    assertTrue(found.dice(organ) > 0.95, "Dice " + found.dice(organ));
  }
}
