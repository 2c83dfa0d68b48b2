package org.isofront.model.gvfsnake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.isofront.api.Progress;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;

class DiffusionTest {
  /** Between two voxels that hold on to their values, the field is a straight line. */
  @Test
  void theFieldRunsLinearlyBetweenItsAnchors() {
    Grid grid = Grid.ofPixels(400, 30, 1);
    ScalarMap holds =
        ScalarMap.of(
            grid, i -> grid.coordinate(i, 0) == 50 || grid.coordinate(i, 0) == 350 ? 1 : 0);
    ScalarMap sources =
        ScalarMap.of(grid, i -> holds.values()[i] * Math.signum(grid.coordinate(i, 0) - 200));
    ScalarMap field = new Diffusion(holds, 2, 0.1, Progress.NONE).solve(sources);
    for (int x = 0; x < grid.nx(); x++) {
      assertEquals(Math.clamp((x - 200) / 150.0, -1, 1), field.get(x, 15, 0), 0.03, "at " + x);
    }
  }
}
