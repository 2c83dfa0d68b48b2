package org.isofront.metric.overlap;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.isofront.contract.MetricContract;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

class OverlapTest extends MetricContract {
  private static final Grid GRID = Grid.ofPixels(10, 1, 1).withSpacing(new Vec3(2, 3, 9));

  OverlapTest() {
    super(new Overlap());
  }

  @Test
  void scoresFollowFromTheCounts() {
    assertArrayEquals(
        new double[] {0.4, 0.25, 2 / 6.0, 0.5, 24, 36},
        new Overlap().measure(Mask.of(GRID, i -> i < 4), Mask.of(GRID, i -> i >= 2 && i < 8)),
        1e-12);
  }

  @Test
  void twoEmptyMasksAgreeFully() {
    assertArrayEquals(
        new double[] {1, 1, 1, 1, 0, 0}, new Overlap().measure(new Mask(GRID), new Mask(GRID)));
  }

  @Test
  void anEmptyResultHasNoOverlapAndNoPrecision() {
    assertArrayEquals(
        new double[] {0, 0, 0, Double.NaN, 0, 6},
        new Overlap().measure(new Mask(GRID), Mask.of(GRID, i -> i == 3)));
  }
}
