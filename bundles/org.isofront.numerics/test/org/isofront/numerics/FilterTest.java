package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilterTest {
  @ParameterizedTest
  @ValueSource(doubles = {1.5, 4, 10, 20})
  void aSmoothedPointKeepsItsMassAndHasTheVariance(double sigma) {
    Grid grid = Grid.ofPixels(1, 801, 1).withSpacing(new Vec3(1, 0.5, 1));
    float[] bell = Gaussian.smooth(ScalarMap.of(grid, i -> i == 400 ? 1 : 0), sigma).values();
    assertEquals(1, IntStream.range(0, 801).mapToDouble(i -> bell[i]).sum(), 1e-3);
    assertEquals(
        sigma,
        Math.sqrt(
            IntStream.range(0, 801).mapToDouble(i -> bell[i] * Math.pow((i - 400) * 0.5, 2)).sum()),
        0.02 * sigma);
  }

  @ParameterizedTest
  @CsvSource({"1, 9, 1", "2, 3, 4", "40, 31, 5", "1031, 12, 1"})
  void smoothingIsTheSumOverABoxWhoseBorderContinues(int nx, int ny, int nz) {
    Random random = new Random(nx);
    ScalarMap map = ScalarMap.of(Grid.ofPixels(nx, ny, nz), _ -> random.nextDouble());
    float[] before = map.values().clone();
    float[] kernel = Gaussian.kernel(1);
    assertArrayEquals(
        ScalarMap.of(map.grid(), voxel -> boxSum(map, kernel, voxel)).values(),
        Gaussian.smooth(map, 1).values(),
        1e-5f);
    assertArrayEquals(before, map.values());
  }

  private static double boxSum(ScalarMap map, float[] kernel, int voxel) {
    Grid grid = map.grid();
    Grid box = Grid.ofPixels(kernel.length, kernel.length, kernel.length);
    double sum = 0;
    for (int tap = 0; tap < box.voxelCount(); tap++) {
      double weight = 1;
      int source = 0;
      for (int axis = 0; axis < 3; axis++) {
        int place = grid.coordinate(voxel, axis) + box.coordinate(tap, axis) - kernel.length / 2;
        weight *= kernel[box.coordinate(tap, axis)];
        source += Math.clamp(place, 0, grid.size(axis) - 1) * grid.stride(axis);
      }
      sum += weight * map.values()[source];
    }
    return sum;
  }

  @Test
  void aCoarseLevelMatchesDirectSmoothing() {
    Grid grid = Grid.ofPixels(128, 96, 1);
    ScalarMap blob =
        ScalarMap.of(
            grid,
            i -> Math.hypot(grid.coordinate(i, 0) - 60, grid.coordinate(i, 1) - 50) < 20 ? 1 : 0);
    assertArrayEquals(
        Gaussian.smooth(blob, 8).values(),
        Resampling.linear(new ScaleSpace(blob).around(grid.bounds(), 0, 8), grid).values(),
        0.03f);
  }

  @Test
  void shrinkingKeepsTheMean() {
    Random random = new Random(1);
    ScalarMap map = ScalarMap.of(Grid.ofPixels(31, 17, 9), _ -> random.nextDouble());
    assertEquals(
        mean(map), mean(Resampling.linear(map, map.grid().resized(axis -> 7 - axis))), 1e-3);
  }

  @Test
  void otsuSplitsTwoClustersBetweenThem() {
    assertEquals(5, Otsu.threshold(new float[] {0, 1, 1, 2, 8, 9, 10}), 0.1);
  }

  private static double mean(ScalarMap map) {
    return IntStream.range(0, map.values().length)
        .mapToDouble(i -> map.values()[i])
        .average()
        .orElseThrow();
  }

  @Test
  void aMapTooLargeToKeepHasTheLevelsOfItsSmallParts() {
    Grid large = Grid.ofPixels(4200, 4100, 1);
    Function<Box, ScalarMap> waves =
        box ->
            ScalarMap.of(
                large.crop(box),
                i -> (box.x0() + i % box.size(0)) % 7 + (box.y0() + i / box.size(0)) % 5);
    Box part = new Box(200, 200, 0, 400, 400, 1);
    Box middle = new Box(250, 250, 0, 350, 350, 1);
    for (double sigma : new double[] {1, 3}) {
      assertArrayEquals(
          Resampling.linear(
                  new ScaleSpace(waves.apply(part)).around(middle.relativeTo(part), 0, sigma),
                  large.crop(middle))
              .values(),
          Resampling.linear(
                  new ScaleSpace(large, waves).around(middle, 0, sigma), large.crop(middle))
              .values(),
          1e-4f);
    }
  }

  @Test
  void oneMarkedVoxelPrevailsInAPatchOfAnySize() {
    Grid grid = Grid.ofPixels(64, 64, 32);
    Marks click = Marks.of(grid, i -> i == 0 ? Marks.OBJECT : Marks.UNMARKED);
    assertArrayEquals(
        new byte[] {Marks.OBJECT, 0, 0, 0},
        Resampling.prevailing(click, grid.resized(axis -> grid.size(axis) / 32)).signs());
  }
}
