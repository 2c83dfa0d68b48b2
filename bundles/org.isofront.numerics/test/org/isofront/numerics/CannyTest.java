package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

class CannyTest {
  @Test
  void aStraightStepGivesALineOneVoxelWide() {
    Grid grid = Grid.ofPixels(20, 9, 5).withSpacing(new Vec3(0.5, 1, 2));
    Mask edges =
        Canny.edges(
            List.of(new ScalarMap(grid), ScalarMap.of(grid, i -> i % 20 >= 12 ? 1 : 0)), 0.7, 1);
    assertArrayEquals(Mask.of(grid, i -> i % 20 == 12).inside(), edges.inside());
  }

  @Test
  void aNoisyDiscGivesItsCircleAlone() {
    Grid grid = Grid.ofPixels(80, 80, 1);
    RandomGenerator random = new SplittableRandom(1);
    ScalarMap radius = ScalarMap.of(grid, i -> Math.hypot(i % 80 - 40, i / 80 - 40));
    Mask edges =
        Canny.edges(List.of(radius.map(r -> random.nextGaussian(r < 25 ? 1 : 0, 0.1))), 1.5, 1);
    assertEquals(2 * Math.PI * 25, edges.count(), 35);
    assertTrue(
        Mask.of(grid, i -> edges.inside()[i] && Math.abs(radius.values()[i] - 25) > 1.5).isEmpty());
  }

  @Test
  void aFlatImageHasNoEdges() {
    assertTrue(
        Canny.edges(List.of(ScalarMap.filled(Grid.ofPixels(9, 9, 1), 0.3f)), 1, 1).isEmpty());
  }
}
