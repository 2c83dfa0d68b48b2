package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.junit.jupiter.api.Test;

class SpatialMomentsTest {
  private static final Grid GRID = Grid.ofPixels(9, 8, 7);

  @Test
  void aBlockHasTheMomentsOfASolidBox() {
    Box block = new Box(1, 2, 3, 7, 6, 5);
    SpatialMoments moments =
        SpatialMoments.of(
            Mask.of(
                GRID,
                i ->
                    block.contains(
                        GRID.coordinate(i, 0), GRID.coordinate(i, 1), GRID.coordinate(i, 2))));
    assertEquals(48, moments.count());
    for (int a = 0; a < 3; a++) {
      assertEquals(3.5, moments.mean(a), 1e-12);
      for (int b = 0; b < 3; b++) {
        assertEquals(
            a == b ? block.size(a) * block.size(a) / 12.0 : 0,
            moments.solidCovariance(GRID)[a][b],
            1e-12);
      }
    }
  }

  @Test
  void aDiagonalVariesAlikeAlongBothAxes() {
    SpatialMoments moments =
        SpatialMoments.of(Mask.of(GRID, i -> GRID.coordinate(i, 0) == GRID.coordinate(i, 2)));
    assertEquals(4, moments.covariance(0, 2), 1e-12);
    assertEquals(4, moments.covariance(2, 0), 1e-12);
  }

  @Test
  void anEmptyRegionHasNoSpread() {
    assertEquals(0, SpatialMoments.of(Mask.of(GRID, _ -> false)).covariance(0, 0));
  }
}
