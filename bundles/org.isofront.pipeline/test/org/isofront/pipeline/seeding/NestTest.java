package org.isofront.pipeline.seeding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.isofront.api.Scan;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Regions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NestTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 6})
  void eachRegionIsTheFilledPartBelowItsHeightThatHoldsTheSeed(int slices) {
    Grid grid = Grid.ofPixels(17, 13, slices);
    Random random = new Random(slices);
    ScalarMap landscape = ScalarMap.of(grid, _ -> 1.2 * random.nextDouble());
    Mask seeds = Mask.of(grid, i -> i == grid.index(8, 6, slices / 2));
    Nest nest = Nest.of(landscape.values(), 1, 1.05, seeds);
    for (int level = 0; level < Nest.COUNT; level++) {
      float height = nest.heights()[level];
      Mask below = Mask.of(grid, i -> seeds.inside()[i] || landscape.values()[i] <= height);
      assertArrayEquals(
          Regions.fillHoles(Regions.of(below, Regions.Connectivity.FACES).touching(seeds)).inside(),
          nest.region(level).inside(),
          "level " + level);
    }
  }

  @Test
  void aCensusGivesTheAreaAndOutlineOfABox() {
    Grid grid = Grid.ofPixels(30, 20, 1).withSpacing(new Vec3(1, 2, 1));
    Box box = new Box(0, 5, 0, 12, 11, 1);
    ScalarMap outside =
        ScalarMap.of(
            grid, i -> box.contains(grid.coordinate(i, 0), grid.coordinate(i, 1), 0) ? 0 : 9);
    Mask seeds = Mask.of(grid, i -> i == grid.index(4, 7, 0));
    Surroundings around = Surroundings.of(Scan.of(Image.of(outside)), seeds);
    Tally tally = Census.of(Nest.of(outside.values(), 1, 1.1, seeds), around, grid).getLast();
    assertEquals(12 * 6, tally.voxels);
    assertEquals(12, tally.border, 1e-9);
    assertEquals(12 + 2 * 12, tally.area, 1e-9);
    assertEquals(0, tally.cut);
  }
}
