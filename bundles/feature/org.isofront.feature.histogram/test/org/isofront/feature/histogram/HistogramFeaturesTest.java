package org.isofront.feature.histogram;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;

class HistogramFeaturesTest {
  private static final HistogramFeatures FEATURES = new HistogramFeatures();
  private static final Grid GRID = Grid.ofPixels(150, 60, 1);

  private static Scan scan(IntToDoubleFunction intensity) {
    return Scan.of(Image.of(ScalarMap.of(GRID, intensity)));
  }

  private static double texton(IntToDoubleFunction intensity) {
    return FEATURES.configure(scan(intensity), Settings.of(FEATURES)).number("patch");
  }

  @Test
  void aPatchCountsItsVoxelsAlsoAcrossTheSeamOfTwoBlocks() {
    Scan scan = scan(i -> i % 150 >= 128 ? 1 : 0);
    HistogramFeatures.Settings settings = Settings.of(FEATURES, "patch=5", "bins=2");
    float[][] columns = new float[2][6];
    FEATURES
        .prepare(scan, FEATURES.configure(scan, settings), settings)
        .read(Voxels.of(GRID, IntStream.range(125, 131).toArray()), columns);
    assertArrayEquals(new float[] {0, 0.2f, 0.4f, 0.6f, 0.8f, 1}, columns[1], 1e-5f);
    assertArrayEquals(new float[] {1, 0.8f, 0.6f, 0.4f, 0.2f, 0}, columns[0], 1e-5f);
  }

  @Test
  void shadingFollowsTheBackgroundAndPassesOverTheObject() {
    IntToDoubleFunction object = i -> Math.hypot(i % 150 - 90, i / 150 - 30) < 22 ? 1 : 0;
    ScalarMap shaded =
        ScalarMap.of(
            GRID,
            i -> object.applyAsDouble(i) + 0.02 * (i / 150) - Math.pow(i % 150 / 100.0 - 0.5, 2));
    assertArrayEquals(
        ScalarMap.of(GRID, object).values(), Shading.removed(shaded, 2).values(), 0.02f);
  }

  @Test
  void theTextonOfEvenRegionsIsOneVoxelAndThatOfStripesGrowsWithThem() {
    assertEquals(1, texton(i -> i % 150 > 70 ? 1 : 0));
    assertEquals(3, texton(i -> i % 150 % 3));
    assertEquals(9, texton(i -> i % 150 % 9));
  }
}
