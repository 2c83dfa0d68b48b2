package org.isofront.model.geodesicregions;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.isofront.api.model.Scene;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.model.chanvese.ChanVese;
import org.junit.jupiter.api.Test;

/** The contract, and what mixtures add to means. */
class GeodesicRegionsTest extends ModelContract<GeodesicRegions.Settings> {
  private static final Grid GRID = Grid.ofPixels(80, 80, 1);

  GeodesicRegionsTest() {
    super(new GeodesicRegions(), Approach.FROM_INSIDE);
  }

  @Test
  void itFindsAStripedObjectWhoseMeanIsThatOfTheBackground() {
    Phantom striped =
        Phantom.clean(GRID, p -> 25 - p.minus(new Vec3(40, 40, 0)).length())
            .shaded((p, value) -> value * ((int) p.x() % 6 < 3 ? 1 : -1))
            .withNoise(0.1);
    Scene scene = Scene.of(striped.scan(), striped.grown(-10));
    assertTrue(Outcome.of(new ChanVese(), scene).dice(striped) < 0.8);
    assertTrue(Outcome.of(new GeodesicRegions(), scene).dice(striped) > 0.97);
  }

  @Test
  void theStoppingFunctionIsLowOnlyBetweenTheRegions() {
    ScalarMap stopping =
        new EdgeLikelihood(GRID, voxel -> voxel % 80 < 40 ? 2 : -2).stopping(GRID.bounds());
    assertEquals(1, stopping.get(20, 40, 0), 0.01);
    assertEquals(1, stopping.get(60, 40, 0), 0.01);
    assertEquals(0.2, stopping.get(40, 40, 0), 0.03);
  }
}
