package org.isofront.metric.surface;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.isofront.contract.MetricContract;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

class SurfaceDistanceTest extends MetricContract {
  private final SurfaceDistance metric = new SurfaceDistance();

  SurfaceDistanceTest() {
    super(new SurfaceDistance());
  }

  @Test
  void distancesUseTheSpacing() {
    Grid grid = Grid.ofPixels(4, 1, 3).withSpacing(new Vec3(1, 1, 2));
    assertArrayEquals(
        new double[] {5, 5, 5},
        metric.measure(Mask.of(grid, i -> i == 0), Mask.of(grid, i -> i == grid.index(3, 0, 2))),
        1e-6);
  }

  @Test
  void hd95IsTheLargerDirectedValueRatherThanThatOfThePooledDistances() {
    Grid grid = Grid.ofPixels(100, 21, 1);
    Mask line = Mask.of(grid, i -> i < 100);
    Mask withStray = Mask.of(grid, i -> i < 100 || (i >= 2000 && i < 2008));
    assertArrayEquals(new double[] {20, 20, 8 * 20 / 208.0}, metric.measure(withStray, line), 1e-6);
    assertEquals(20, metric.measure(line, withStray)[1], 1e-6);
  }

  @Test
  void thereIsNoDistanceToAnEmptyMask() {
    Grid grid = Grid.ofPixels(4, 4, 1);
    assertTrue(
        Arrays.stream(metric.measure(new Mask(grid), Mask.of(grid, i -> i == 5)))
            .allMatch(Double::isNaN));
  }

  @Test
  void theFacesOfASlabOneSliceThickAreSurface() {
    Grid grid = Grid.ofPixels(9, 9, 3);
    Mask plate = Mask.of(grid, i -> i / 81 == 1);
    Mask rim = Mask.of(grid, i -> i / 81 == 1 && (i % 9 % 8 == 0 || i / 9 % 9 % 8 == 0));
    assertEquals(4, metric.measure(plate, rim)[0], 1e-6);
  }
}
