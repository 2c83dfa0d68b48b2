package org.isofront.inference.graphcut;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.isofront.api.Progress;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Neighbourhood;
import org.isofront.contract.Energies;
import org.isofront.fields.Neighbours;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphCutTest {
  private static double cut(Energy energy, int slab) {
    return energy.of(GraphCut.solve(energy, slab, Progress.NONE).labels());
  }

  @ParameterizedTest
  @CsvSource({"3,3,1", "1,9,1", "4,3,1", "2,2,3", "3,1,3", "1,3,3"})
  void equalsBruteForceHoweverItIsSplit(int nx, int ny, int nz) {
    Grid grid = Grid.ofPixels(nx, ny, nz);
    for (int seed = 0; seed < 40; seed++) {
      Energy energy =
          Energies.random(grid, Neighbours.values()[seed % 2].in(grid), 0, 0.5 + seed % 3, seed);
      double least = Energies.minimum(energy);
      assertEquals(least, cut(energy, 100), 1e-4);
      assertEquals(least, cut(energy, 4), 1e-4);
    }
  }

  @Test
  void slabsDoNotChangeTheMinimumOfALargeGridAndNoSingleSiteImprovesIt() {
    Grid grid = Grid.ofPixels(30, 28, 26);
    for (int seed = 0; seed < 4; seed++) {
      Energy energy =
          Energies.random(
              grid, Neighbours.values()[seed % 2].in(grid), 0, seed % 2 == 0 ? 3 : 0.6, seed);
      Mask labels = GraphCut.solve(energy, 5000, Progress.NONE).labels();
      assertEquals(cut(energy, grid.voxelCount()), energy.of(labels), 1e-3);
      assertEquals(1, labels.dice(energy.conditionalLogOdds(labels).above(0)));
    }
  }

  @Test
  void cutsALongPathAtItsWeakestLink() {
    Grid grid = Grid.ofPixels(5000, 1, 1);
    float[] links = ScalarMap.of(grid, i -> i == 4999 ? 0 : i == 3210 ? 1 : 2).values();
    Energy energy =
        new Energy(
                new ScalarMap(grid),
                Neighbourhood.faces(grid),
                new float[][] {links, new float[5000]})
            .clampedTo(Marks.of(grid, i -> i == 0 ? 1 : i == 4999 ? -1 : 0));
    assertEquals(3211, GraphCut.solve(energy, 1000, Progress.NONE).labels().count());
  }

  @Test
  void refusesNegativeCouplingsByName() {
    Grid grid = Grid.ofPixels(3, 3, 1);
    Energy energy = Energies.random(grid, Neighbourhood.faces(grid), -1, 1, 1);
    assertTrue(
        assertThrows(InputException.class, () -> cut(energy, 9))
            .getMessage()
            .contains("graph-cut"));
  }
}
