package org.isofront.pipeline.run;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

class ChannelsTest {
  private final Random random = new Random(1);
  private final Grid grid = Grid.ofPixels(100, 100, 1);
  private final ScalarMap rising = ScalarMap.of(grid, _ -> random.nextExponential());
  private final ScalarMap falling = ScalarMap.of(grid, _ -> -random.nextExponential());
  private final Image scan = Image.of(rising, falling);

  /** Returns training whose profile lies a share of the way from the scan to the scan swapped. */
  private Channels training(double share) {
    double[] given = Channels.profile(scan);
    double[] swapped = Channels.profile(Image.of(falling, rising));
    double[] between = new double[given.length];
    Arrays.setAll(between, i -> given[i] + share * (swapped[i] - given[i]));
    return Channels.of(List.of("T1", "T2"), Vec3.ONES, List.of(between));
  }

  @Test
  void aScanThatFitsEitherOrderPasses() {
    assertDoesNotThrow(() -> training(0.55).check(scan));
  }

  @Test
  void aScanThatFitsOverTwiceAsWellSwappedIsRefused() {
    // The misfits are as 0.62² to 0.38².
    Balls.assertRefused("swap them", () -> training(0.62).check(scan));
  }
}
