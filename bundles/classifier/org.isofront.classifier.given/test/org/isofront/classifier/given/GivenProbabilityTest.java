package org.isofront.classifier.given;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Logistic;
import org.junit.jupiter.api.Test;

class GivenProbabilityTest {
  private static float[] logOdds(String change, float... values) {
    Grid grid = Grid.ofPixels(values.length, 1, 1);
    GivenProbability given = new GivenProbability();
    return given
        .logOdds(
            Scan.of(Image.of(ScalarMap.filled(grid, 900), new ScalarMap(grid, values))),
            Settings.of(given, change),
            Progress.NONE)
        .values();
  }

  @Test
  void theLastChannelIsTakenAsItIsInEachEncoding() {
    float[] expected = {-Logistic.SURE, (float) Math.log(0.25), Logistic.SURE};
    assertArrayEquals(expected, logOdds("encoding=probability", 0, 0.2f, 1), 1e-6f);
    assertArrayEquals(expected, logOdds("encoding=percent", 0, 20, 100), 1e-6f);
    assertArrayEquals(expected, logOdds("encoding=byte", 0, 51, 255), 1e-6f);
    assertArrayEquals(
        expected, logOdds("encoding=log-odds", Float.NEGATIVE_INFINITY, expected[1], 99), 1e-6f);
  }

  @Test
  void whatIsNoProbabilityIsRefusedWithTheCure() {
    assertTrue(
        assertThrows(InputException.class, () -> logOdds("channel=2", 255))
            .getMessage()
            .contains("encoding"));
    assertTrue(
        assertThrows(InputException.class, () -> logOdds("channel=1", 0.5f))
            .getMessage()
            .contains("900"));
    assertThrows(InputException.class, () -> logOdds("channel=3", 0.5f));
    assertThrows(InputException.class, () -> logOdds("channel=2", Float.NaN));
  }
}
