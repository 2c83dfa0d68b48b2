package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.Status;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evidence;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Front;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.numerics.Parallel;
import org.junit.jupiter.api.Test;

/**
 * What users may expect of every deformable model on its defaults. A model's bundle inherits these
 * tests:
 *
 * <pre>{@code
 * class SnakeContractTest extends ModelContract<Snake.Settings> {
 *   SnakeContractTest() {
 *     super(new Snake(), Approach.FROM_OUTSIDE);
 *   }
 * }
 * }</pre>
 */
public abstract class ModelContract<S extends Record> {
  private static final Grid SQUARE = Grid.ofPixels(64, 64, 1);
  private static final Vec3 MIDDLE = new Vec3(31.7, 32.2, 0);

  private final DeformableModel<S> model;
  private final Approach approach;
  private final S settings;

  /** Where a model expects its first front. */
  public enum Approach {
    /** Well inside the object: at 0.6 of its radius. */
    FROM_INSIDE(-0.4),
    /** Just outside the object: at 1.15 of its radius. */
    FROM_OUTSIDE(0.15),
    /** Nearly right, as an earlier stage leaves it: at 0.9 of its radius. */
    FROM_NEARBY(-0.1);

    private final double offset;

    Approach(double offset) {
      this.offset = offset;
    }
  }

  /** Tests a model on its defaults, but for changes such as "regions=3". */
  protected ModelContract(DeformableModel<S> model, Approach approach, String... changes) {
    this.model = model;
    this.approach = approach;
    this.settings = Settings.of(model, changes);
  }

  /** Returns the priors under which the model runs; a prior's bundle overrides it. */
  protected List<Term> priors(Phantom phantom, Scan scan, Shape start) {
    return List.of();
  }

  @Test
  public void findsABrightDisc() {
    assertFinds(disc(), 20);
  }

  @Test
  public void findsADarkDisc() {
    assertFinds(disc().mapped(value -> 1 - value), 20);
  }

  @Test
  public void typeScaleAndOffsetOfTheIntensitiesChangeNothing() {
    Phantom bytes = disc().mapped(value -> Math.rint(50 + 150 * value));
    boolean[] expected = run(scene(bytes, 20)).mask().inside();
    for (DoubleUnaryOperator stored :
        List.<DoubleUnaryOperator>of(v -> 128 * v - 16384, v -> v / 255, v -> 1000 * v - 1024)) {
      assertArrayEquals(expected, run(scene(bytes.mapped(stored), 20)).mask().inside());
    }
  }

  @Test
  public void measuresABallInCubicVoxels() {
    assertMeasuresBall(Grid.ofPixels(40, 40, 40).withSpacing(Vec3.ONES));
  }

  @Test
  public void measuresABallInThickSlices() {
    assertMeasuresBall(Grid.ofPixels(72, 72, 14).withSpacing(new Vec3(0.5, 0.5, 3)));
  }

  @Test
  public void findsAnOffCentreDiscAndItsTranspose() {
    assertCentroid(Grid.ofPixels(100, 40, 1), new Vec3(75, 12, 0));
    assertCentroid(Grid.ofPixels(40, 100, 1), new Vec3(12, 75, 0));
  }

  @Test
  public void anObjectOnTheBorderStaysOnIt() {
    Mask mask = assertFinds(Phantom.ball(SQUARE, new Vec3(8, 32, 0), 20), 20);
    for (int y = 20; y <= 44; y++) {
      assertTrue(mask.get(0, y, 0), "the border is lost in row " + y);
    }
  }

  @Test
  public void aFlatImageEndsTheRunWithFiniteNumbers() {
    assertSound(run(scene(disc().mapped(_ -> 7), 20)));
  }

  @Test
  public void aFrontForcedToShrinkAwayHasVanished() {
    Scene free = scene(disc(), 20);
    Outcome outcome =
        run(
            new Scene(
                free.scan(),
                free.start(),
                free.evidence(),
                List.of(new Pressure(-1000)),
                Progress.NONE));
    assertEquals(Status.VANISHED, outcome.status());
    assertSound(outcome);
  }

  @Test
  public void seedsStayOnTheirSides() {
    Scene free = scene(disc(), 20);
    Marks seeds = new Marks(SQUARE);
    seeds.signs()[SQUARE.index(53, 32, 0)] = Marks.OBJECT;
    seeds.signs()[SQUARE.index(13, 32, 0)] = Marks.BACKGROUND;
    Mask mask =
        run(new Scene(
                free.scan().withSeeds(seeds),
                free.start(),
                free.evidence(),
                free.priors(),
                Progress.NONE))
            .mask();
    assertArrayEquals(seeds.imposeOn(mask).inside(), mask.inside());
  }

  @Test
  public void threadsAndWatchersChangeNothingAndTheInputIsUntouched() {
    Phantom phantom = isPlanar() ? disc() : ball(Grid.ofPixels(40, 40, 40));
    Scene scene = scene(phantom, 12);
    float[] raw = phantom.intensity().values().clone();
    float[] normalised = scene.scan().channel(0).values().clone();
    boolean[] start = scene.start().mask().inside().clone();
    Outcome alone = Parallel.withThreads(1, () -> run(scene));
    Outcome watched =
        Parallel.withThreads(
            2,
            () ->
                Outcome.watching(model.start(scene(phantom, 12), settings), ModelContract::watch));
    assertArrayEquals(alone.mask().inside(), watched.mask().inside());
    assertEquals(alone.steps(), watched.steps());
    assertArrayEquals(raw, phantom.intensity().values());
    assertArrayEquals(normalised, scene.scan().channel(0).values());
    assertArrayEquals(start, scene.start().mask().inside());
  }

  @Test
  public void aLongRunCanBeCancelledWithinASecond() {
    Scene free = scene(Phantom.ball(Grid.ofPixels(400, 400, 1), new Vec3(200, 200, 0), 150), 150);
    CancelWatch watch = new CancelWatch();
    Scene scene = new Scene(free.scan(), free.start(), free.evidence(), free.priors(), watch);
    assertThrows(
        CancellationException.class,
        () -> Parallel.withThreads(1, () -> cancelAfterThreeSteps(scene, watch)));
    assertTrue(watch.longestDeafness().toSeconds() < 1, "deaf for " + watch.longestDeafness());
  }

  /** Checks between steps, as the runner does. */
  private Status cancelAfterThreeSteps(Scene scene, CancelWatch watch) {
    Evolution evolution = model.start(scene, settings);
    Status status = Status.RUNNING;
    for (int step = 0; step < 3 && status == Status.RUNNING; step++) {
      watch.checkCancelled();
      status = evolution.step();
    }
    watch.cancel();
    watch.checkCancelled();
    return status;
  }

  private static void watch(Evolution evolution) {
    assertTrue(Double.isFinite(evolution.energy()), "the energy is not finite");
    Front front = evolution.front();
    assertEquals(front.mask().grid(), front.points().grid());
  }

  private static Phantom disc() {
    return Phantom.ball(SQUARE, MIDDLE, 20);
  }

  private static Phantom ball(Grid grid) {
    return Phantom.ball(grid, grid.world(Vec3.of(axis -> grid.size(axis) / 2.0 - 0.3)), 12);
  }

  private boolean isPlanar() {
    return model.needs(settings).contains(Trait.PLANAR_IMAGE);
  }

  private Scene scene(Phantom phantom, double radius) {
    Scan scan = phantom.scan();
    Shape start = new Shape(phantom.grown(approach.offset * radius));
    Optional<Evidence> evidence =
        model.needs(settings).contains(Trait.EVIDENCE)
            ? Optional.of(PhantomEvidence.learn(scan.channel(0), Marks.of(phantom.truth())))
            : Optional.empty();
    return new Scene(scan, start, evidence, priors(phantom, scan, start), Progress.NONE);
  }

  private Outcome run(Scene scene) {
    return Outcome.of(model.start(scene, settings));
  }

  private Mask assertFinds(Phantom phantom, double radius) {
    Outcome outcome = run(scene(phantom, radius));
    assertTrue(outcome.dice(phantom) >= 0.95, "Dice is " + outcome.dice(phantom));
    assertEquals(Status.CONVERGED, outcome.status());
    assertSound(outcome);
    return outcome.mask();
  }

  private void assertMeasuresBall(Grid grid) {
    assumeFalse(isPlanar(), "the model is for 2D images");
    double volume = 4 * Math.PI * 12 * 12 * 12 / 3;
    assertEquals(volume, run(scene(ball(grid), 12)).mask().volume(), 0.05 * volume);
  }

  private void assertCentroid(Grid grid, Vec3 centre) {
    Mask mask = run(scene(Phantom.ball(grid, centre, 9), 9)).mask();
    Vec3 centroid =
        Vec3.of(axis ->
            IntStream.range(0, grid.voxelCount())
                .filter(i -> mask.inside()[i])
                .map(i -> grid.coordinate(i, axis))
                .average()
                .orElse(Double.NaN));
    assertEquals(0, centroid.minus(centre).length(), 0.5, "the centroid is " + centroid);
  }

  private static void assertSound(Outcome outcome) {
    assertEquals(
        outcome.mask().isEmpty(),
        outcome.status() == Status.VANISHED,
        "the status is " + outcome.status());
    watch(outcome.evolution());
    for (float distance : outcome.evolution().front().distance().values()) {
      assertTrue(Float.isFinite(distance), "a distance is not finite");
    }
  }
}
