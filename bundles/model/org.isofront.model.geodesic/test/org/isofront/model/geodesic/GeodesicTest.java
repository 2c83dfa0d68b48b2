package org.isofront.model.geodesic;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.isofront.api.Scan;
import org.isofront.api.model.Scene;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.isofront.model.frontpropagation.FrontPropagation;
import org.junit.jupiter.api.Test;

/** The contract, and what the attraction of edges adds. */
class GeodesicTest extends ModelContract<Geodesic.Settings> {
  private static final Grid GRID = Grid.ofPixels(90, 90, 1);
  private static final Phantom DISC =
      Phantom.clean(GRID, p -> 25 - p.minus(new Vec3(45, 45, 0)).length());

  GeodesicTest() {
    super(new Geodesic(), Approach.FROM_INSIDE);
  }

  /**
   * Returns the disc with a channel of its own brightness, which leads from a gap in its edge to a
   * wide field.
   */
  private static Scan leaking(double width) {
    return Phantom.of(
            GRID,
            p ->
                Math.max(
                    DISC.depth().interpolate(p.x(), p.y(), 0),
                    Math.min(
                        p.x() - 45, width / 2 + Math.max(0, p.x() - 71) - Math.abs(p.y() - 45))))
        .scan();
  }

  @Test
  void itStaysAtAGapThroughWhichFrontPropagationLeaks() {
    Scene scene = Scene.of(leaking(4), DISC.grown(-10));
    assertTrue(Outcome.of(new Geodesic(), scene).dice(DISC) > 0.97);
    assertTrue(Outcome.of(new FrontPropagation(), scene).dice(DISC) < 0.93);
  }

  @Test
  void withoutABalloonItIsDrawnOntoANearEdgeAndSpansAWideGap() {
    assertTrue(
        Outcome.of(new Geodesic(), Scene.of(leaking(16), DISC.grown(-2)), "balloon=0").dice(DISC)
            > 0.98);
  }

  @Test
  void aNegativeBalloonClosesInAndSplitsAroundTwoObjects() {
    Phantom two = Phantom.of(GRID, p -> 14 - Math.hypot(Math.abs(p.x() - 45) - 20, p.y() - 45));
    assertTrue(
        Outcome.of(new Geodesic(), Scene.of(two.scan(), two.grown(9)), "balloon=-1").dice(two)
            > 0.97);
  }

  @Test
  void aRampThatDefeatsAnyThresholdChangesNothing() {
    Phantom ramped = DISC.withNoise(0.1).shaded((p, value) -> value + p.x() / 30);
    assertTrue(
        Outcome.of(new Geodesic(), Scene.of(ramped.scan(), DISC.grown(-15))).dice(DISC) > 0.98);
  }
}
