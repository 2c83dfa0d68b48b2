package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DistancesTest {
  private static final Grid GRID = Grid.ofPixels(11, 9, 5).withSpacing(new Vec3(0.7, 1, 2.5));

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void distancesEqualBruteForce(int seed) {
    Random random = new Random(seed);
    Mask mask = Mask.of(GRID, _ -> random.nextInt(40) == 0);
    ScalarMap expected =
        ScalarMap.of(
            GRID,
            i ->
                Arrays.stream(mask.indices())
                    .mapToDouble(j -> step(i, j, GRID.spacing()).length())
                    .min()
                    .orElseThrow());
    assertArrayEquals(expected.values(), DistanceTransform.to(mask).values(), 1e-4f);
  }

  @ParameterizedTest
  @EnumSource(Regions.Connectivity.class)
  void regionsEqualAFloodFill(Regions.Connectivity connectivity) {
    Random random = new Random(5);
    Mask mask = Mask.of(GRID, _ -> random.nextInt(6) == 0);
    double reach = connectivity == Regions.Connectivity.FACES ? 1 : 1.8;
    int[] voxels = mask.indices();
    int[] labels = Regions.of(mask, connectivity).labels();
    for (int start : voxels) {
      List<Integer> filled = new ArrayList<>(List.of(start));
      for (int next = 0; next < filled.size(); next++) {
        int from = filled.get(next);
        Arrays.stream(voxels)
            .filter(to -> !filled.contains(to) && step(from, to, Vec3.ONES).length() <= reach)
            .forEach(filled::add);
      }
      assertArrayEquals(
          filled.stream().mapToInt(i -> i).sorted().toArray(),
          Arrays.stream(voxels).filter(i -> labels[i] == labels[start]).toArray());
    }
  }

  @Test
  void geodesicsCrossAWallAtItsLowestPoint() {
    Grid grid = Grid.ofPixels(9, 7, 1);
    Mask from = Mask.of(grid, i -> i == 0);
    float[] wall =
        ScalarMap.of(grid, i -> grid.coordinate(i, 0) != 4 ? 0 : grid.coordinate(i, 1) == 5 ? 2 : 9)
            .values();
    assertEquals(2, Geodesics.pass(from, wall).get(8, 0, 0));
    assertEquals(4, Geodesics.variation(from, wall, 0).get(8, 0, 0));
    assertEquals(
        3 * (2 + 6 * Math.sqrt(2)),
        Geodesics.toll(from, Columns.constant(wall.length, 3)).get(8, 6, 0),
        1e-4);
  }

  @Test
  void anEllipseIsFoundAcrossAGap() {
    Grid grid = Grid.ofPixels(120, 90, 1);
    Mask truth = new Ellipse(62, 43, 42, 30, 4).depth(grid).above(0);
    Random random = new Random(1);
    ScalarMap image =
        ScalarMap.of(
            grid,
            i ->
                (truth.inside()[i] || grid.coordinate(i, 0) > 85 ? 1 : 0)
                    + 0.5 * random.nextGaussian());
    assertTrue(
        new EllipseSearch(image, Mask.of(grid, _ -> true), grid.bounds(), 1)
                .best(_ -> 0)
                .ellipse()
                .depth(grid)
                .above(0)
                .dice(truth)
            > 0.97);
  }

  private static Vec3 step(int from, int to, Vec3 spacing) {
    return Vec3.of(
        axis -> (GRID.coordinate(from, axis) - GRID.coordinate(to, axis)) * spacing.get(axis));
  }
}
