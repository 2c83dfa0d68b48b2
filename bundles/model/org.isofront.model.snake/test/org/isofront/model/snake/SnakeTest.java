package org.isofront.model.snake;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.model.Evidence;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.contract.PhantomEvidence;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Mat3;
import org.isofront.image.Mesh;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

/** The contract, and what sets this model apart. */
class SnakeTest extends ModelContract<Snake.Settings> {
  private static final Grid GRID = Grid.ofPixels(128, 128, 1);
  private static final Vec3 CENTRE = new Vec3(63.7, 64.2, 0);

  SnakeTest() {
    super(new Snake(), Approach.FROM_OUTSIDE);
  }

  private static Outcome from(Phantom phantom, Shape start, String... changes) {
    return Outcome.of(
        new Snake(),
        new Scene(phantom.scan(), start, Optional.empty(), List.of(), Progress.NONE),
        changes);
  }

  @Test
  void theBalloonPassesAWeakEdgeAndStopsAtAStrongOne() {
    Phantom core = Phantom.ball(GRID, CENTRE, 15);
    Phantom disc =
        Phantom.ball(GRID, CENTRE, 40)
            .shaded((p, value) -> value + (p.minus(CENTRE).length() < 15 ? 0.2 : 0));
    Shape start = new Shape(core.grown(-1));
    assertTrue(from(disc, start).dice(core) > 0.9);
    assertTrue(from(disc, start, "balloon=0.5").dice(disc) > 0.99);
  }

  @Test
  void theOutlineIsWithinATenthOfAPixel() {
    Phantom disc = Phantom.ball(GRID, CENTRE, 30);
    Curve curve = from(disc, new Shape(disc.grown(3))).evolution().front().curves().getFirst();
    assertTrue(
        curve.points().stream()
                .mapToDouble(p -> Math.abs(p.minus(CENTRE).length() - 30))
                .average()
                .orElseThrow()
            < 0.1);
  }

  @Test
  void eachSeparateStartGetsItsOwnContour() {
    Phantom two = Phantom.of(GRID, p -> 18 - Math.hypot(Math.abs(p.x() - 64) - 28, p.y() - 60));
    Outcome outcome = from(two, new Shape(two.grown(2)));
    assertEquals(2, outcome.evolution().front().curves().size());
    assertTrue(outcome.dice(two) > 0.98);
  }

  @Test
  void anOpenSnakeFindsAnEdgeWithItsEndsFixedOrFree() {
    Phantom wave = Phantom.of(GRID, p -> 64 + 3 * Math.sin(p.x() / 9) - p.y());
    List<Vec3> ends = List.of(new Vec3(10, 63, 0), new Vec3(118, 63, 0));
    Shape line = new Shape(new Mask(GRID), List.of(new Curve(ends, false)));
    List<Vec3> fixed = from(wave, line).evolution().front().curves().getFirst().points();
    List<Vec3> free =
        from(wave, line, "ends=free").evolution().front().curves().getFirst().points();
    assertEquals(ends, List.of(fixed.getFirst(), fixed.getLast()));
    for (Vec3 point :
        Stream.concat(fixed.subList(10, fixed.size() - 10).stream(), free.stream()).toList()) {
      assertEquals(64 + 3 * Math.sin(point.x() / 9), point.y(), 0.5);
    }
  }

  @Test
  void evidenceMovesASnakeWhereThereAreNoEdges() {
    Phantom disc = Phantom.ball(GRID, CENTRE, 30);
    Scan flat = disc.mapped(_ -> 0).scan();
    Evidence evidence = PhantomEvidence.of(flat.channel(0), disc.depth());
    Scene scene =
        new Scene(
            flat, new Shape(disc.grown(-20)), Optional.of(evidence), List.of(), Progress.NONE);
    assertTrue(Outcome.of(new Snake(), scene, "evidence=1").dice(disc) > 0.98);
  }

  @Test
  void aSurfaceRecoversAnEllipsoidsVolumeInTheWorldAndStaysWatertight() {
    Mat3 mirrored = new Mat3(new Vec3(0, 1, 0), new Vec3(1, 0, 0), new Vec3(0, 0, 1));
    Grid grid =
        new Grid(
            50, 62, 30, new Vec3(1, 1, 1.4), new Vec3(-31, -24, -20), mirrored, Unit.MILLIMETRE);
    Phantom ellipsoid =
        Phantom.of(grid, p -> 15 * (1 - new Vec3(p.x() / 24, p.y() / 18, p.z() / 15).length()));
    Evolution run =
        new Snake()
            .start(
                Scene.of(ellipsoid.scan(), Phantom.ball(grid, Vec3.ZERO, 6).truth()),
                Settings.of(new Snake(), "balloon=0.5"));
    Mesh mesh =
        Outcome.watching(run, now -> assertWatertight(now.front().mesh().orElseThrow()))
            .evolution()
            .front()
            .mesh()
            .orElseThrow();
    int[] corners = mesh.triangles();
    double volume = 0;
    for (int t = 0; t < corners.length; t += 3) {
      volume +=
          mesh.vertex(corners[t])
                  .dot(mesh.vertex(corners[t + 1]).cross(mesh.vertex(corners[t + 2])))
              / 6;
    }
    assertEquals(1, volume / (4 * Math.PI * 24 * 18 * 15 / 3), 0.02);
    assertEquals(2, mesh.vertexCount() - mesh.triangleCount() / 2, "Euler's number of a sphere");
  }

  private static void assertWatertight(Mesh mesh) {
    int[] corners = mesh.triangles();
    IntUnaryOperator next = k -> corners[k - k % 3 + (k + 1) % 3];
    int count = mesh.vertexCount();
    assertArrayEquals(
        IntStream.range(0, corners.length)
            .map(k -> corners[k] * count + next.applyAsInt(k))
            .sorted()
            .distinct()
            .toArray(),
        IntStream.range(0, corners.length)
            .map(k -> next.applyAsInt(k) * count + corners[k])
            .sorted()
            .toArray());
  }

  @Test
  void aCurveIsCarriedThroughThickSlicesToTheEndOfTheObject() {
    Grid stack = Grid.ofPixels(64, 64, 9).withSpacing(new Vec3(1, 1, 8));
    Phantom cone =
        Phantom.of(
            stack,
            p ->
                Math.min(
                    20 - p.z() / 8 - Math.hypot(p.x() - 26 - p.z() / 8, p.y() - 32),
                    20 - Math.abs(p.z() - 32)));
    Mask start =
        Mask.of(stack, i -> stack.coordinate(i, 2) == 4 && cone.depth().values()[i] > -1.5);
    Outcome outcome = from(cone, new Shape(start));
    assertEquals(5, outcome.evolution().front().curves().size());
    assertTrue(outcome.dice(cone) > 0.98);
  }
}
