package org.isofront.model.cocrffront;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.model.Evidence;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.contract.Phantom;
import org.isofront.contract.PhantomEvidence;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.EnFace;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Quantiles;
import org.isofront.numerics.Regions;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Segment;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.run.TrainingCase;
import org.isofront.pipeline.samples.GeneratedAtrophy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CocrfFrontTest {
  private static final Catalogue CATALOGUE = Catalogue.fromClassPath();
  private static final Runner RUNNER = new Runner(CATALOGUE);
  private static final Pipeline COCRF = CATALOGUE.pipeline("cocrf");
  private static final Grid GRID = Grid.ofPixels(150, 90, 1);
  private static final Mask OVAL =
      Mask.of(GRID, i -> Math.hypot((i % 150 - 75) / 62.0, (i / 150 - 45) / 30.0) < 1);

  /**
   * Returns the oval, whose brightness falls from 3 by some amount from left to right, in noise
   * around 0.
   */
  private static Image oval(double fall) {
    RandomGenerator random = new SplittableRandom(1);
    return Image.of(
        ScalarMap.of(
            GRID,
            i ->
                random.nextGaussian(OVAL.inside()[i] ? 3 - fall * (i % 150 - 13) / 124 : 0, 0.25)));
  }

  private static Request marked(Image image) {
    return Request.of(image)
        .withPoints(
            List.of(new Vec3(25, 45, 0), new Vec3(32, 38, 0), new Vec3(32, 52, 0)), List.of());
  }

  private static Mask mask(Pipeline pipeline, Request request) {
    return RUNNER.segment(pipeline, request, Observer.SILENT).segments().getFirst().mask();
  }

  private static double recall(Mask found, Mask truth) {
    return Mask.of(truth.grid(), i -> found.inside()[i] && truth.inside()[i]).count()
        / (double) truth.count();
  }

  @Test
  void fiveMarkersFindAtrophyThatDefeatsThresholdsAndChanVese() {
    GeneratedAtrophy atrophy = new GeneratedAtrophy(1);
    ScalarMap view =
        EnFace.of(Image.of(atrophy.volume()), Optional.empty(), false).belowEpithelium();
    Mask truth = atrophy.truth();
    Request request =
        Request.of(Image.of(view)).withSeeds(Labelling.seeds(GeneratedAtrophy.seeds()));
    Quantiles levels = Quantiles.of(view.values());
    assertTrue(
        IntStream.range(0, 100)
            .allMatch(percent -> view.above(levels.at(percent / 100.0)).dice(truth) < 0.85));
    assertTrue(mask(CATALOGUE.pipeline("chan-vese"), request).dice(truth) < 0.85);

    Mask found = mask(CATALOGUE.pipeline("geographic-atrophy"), request);
    assertTrue(recall(found, truth) >= 0.986, "recall " + recall(found, truth));
    assertTrue(found.dice(truth) >= 0.95, "Dice " + found.dice(truth));
    Regions lobes = Regions.of(truth, Regions.Connectivity.FACES);
    Mask marked = lobes.touching(GeneratedAtrophy.seeds().mask(label -> label == 1));
    assertTrue(
        recall(found, Mask.of(truth.grid(), i -> truth.inside()[i] && !marked.inside()[i])) > 0.9);
  }

  @Test
  void relearningFollowsALookThatChangesGradually() {
    Segment found =
        RUNNER
            .segment(COCRF, marked(oval(2.2)).withProbability(), Observer.SILENT)
            .segments()
            .getFirst();
    assertTrue(found.mask().dice(OVAL) > 0.97);
    assertTrue(found.probability().orElseThrow().above(0.5).dice(OVAL) > 0.97);
    assertTrue(mask(COCRF.set("model.relearn=false"), marked(oval(2.2))).dice(OVAL) < 0.93);
  }

  @Test
  void aTrainedFileGoesOnAdaptingWithoutSeeds() {
    Function<Pipeline, Double> dice =
        pipeline ->
            RUNNER
                .segment(
                    RUNNER.train(
                        pipeline,
                        List.of(TrainingCase.of("even", oval(0), LabelMap.of(OVAL, 1))),
                        List.of(),
                        Observer.SILENT),
                    Request.of(oval(2.2)),
                    Observer.SILENT)
                .segments()
                .getFirst()
                .mask()
                .dice(OVAL);
    double adapted = dice.apply(COCRF);
    double fixed = dice.apply(COCRF.set("model.relearn=false"));
    assertTrue(adapted > 0.97 && 1 - adapted < (1 - fixed) / 2, adapted + " against " + fixed);
  }

  @Test
  void runningAgainAndAgainFromItsOwnResultDoesNotDriftIntoABlurredBackground() {
    RandomGenerator random = new SplittableRandom(2);
    Request request =
        marked(
            Image.of(
                Gaussian.smooth(OVAL.indicator(), 3)
                    .map(value -> random.nextGaussian(value, 0.2))));
    Mask found = mask(COCRF, request);
    for (int run = 0; run < 8; run++) {
      found = mask(COCRF, request.withInit(LabelMap.of(found, 1)));
    }
    assertTrue(found.dice(OVAL) > 0.95, "Dice " + found.dice(OVAL));
  }

  @Test
  void anEdgeStopsTheFrontWhereTheFieldIsDoubtfulBeyondIt() {
    Grid grid = Grid.ofPixels(80, 30, 1);
    ScalarMap image = ScalarMap.of(grid, i -> i % 80 < 30 ? 1 : 0);
    ToIntBiFunction<Double, String> columns =
        (beyond, change) -> {
          Evidence evidence =
              PhantomEvidence.of(
                  image, ScalarMap.of(grid, i -> i % 80 < 30 ? 3 : i % 80 < 60 ? beyond : -beyond));
          Scene scene =
              new Scene(
                  Scan.of(Image.of(image)),
                  new Shape(Mask.of(grid, i -> i % 80 < 5)),
                  Optional.of(evidence),
                  List.of(),
                  Progress.NONE);
          return org.isofront.contract.Outcome.of(
                      new CocrfFront()
                          .start(scene, Settings.of(new CocrfFront(), "relearn=false", change)))
                  .mask()
                  .count()
              / 30;
        };
    assertEquals(30, columns.applyAsInt(0.8, "edges=true"), 1);
    assertEquals(60, columns.applyAsInt(0.8, "edges=false"));
    assertEquals(60, columns.applyAsInt(3.0, "edges=true"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "field=mrf",
        "classifier=forest",
        "inference=graph-cut",
        "features=gaussian",
        "field.patch=3"
      })
  void eachServiceCanBeSwapped(String change) {
    assertTrue(mask(COCRF.set(change), marked(oval(0))).dice(OVAL) > 0.95);
  }

  @Test
  void oneClickFindsABallInThickSlices() {
    Phantom ball =
        Phantom.ball(
                Grid.ofPixels(40, 40, 20).withSpacing(new Vec3(1, 1, 2)), new Vec3(20, 20, 20), 13)
            .withNoise(0.25);
    assertTrue(
        mask(
                    COCRF,
                    Request.of(Image.of(ball.intensity()))
                        .withPoints(List.of(new Vec3(20, 20, 10)), List.of()))
                .dice(ball.truth())
            > 0.93);
  }

  @Test
  void aWatcherSeesTheProbabilityAndTheConfidenceChange() {
    Set<Integer> areas = new HashSet<>();
    RUNNER.segment(
        COCRF,
        marked(oval(2.2)),
        new Observer() {
          @Override
          public void stepped(Target target, int iteration, Evolution evolution) {
            assertEquals(
                List.of("field probability", "confidence"), List.copyOf(evolution.maps().keySet()));
            areas.add(List.copyOf(evolution.maps().values()).getFirst().above(0.5).count());
          }
        });
    assertTrue(areas.size() > 3);
  }
}
