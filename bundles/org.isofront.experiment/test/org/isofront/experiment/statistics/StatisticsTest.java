package org.isofront.experiment.statistics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are those of SciPy 1.17 and NumPy for the same differences. */
class StatisticsTest {
  private static double[] differences(int count, boolean rounded) {
    return IntStream.range(0, count)
        .mapToDouble(i -> Math.sin(1.7 * i * i + 1))
        .map(value -> rounded ? Math.rint(value * 10 + 2) : value + 0.3)
        .toArray();
  }

  @ParameterizedTest
  @CsvSource({
    "6, false, 0.15625",
    "20, false, 0.006389617919921875",
    "50, false, 0.0010644297047850415",
    "51, false, 0.0016888360035893675",
    "200, false, 2.7089262530200423e-09",
    "9, true, 0.140625",
    "13, true, 0.03076171875",
    "14, true, 0.05475149551942253",
    "40, true, 0.014202128245542697"
  })
  void wilcoxonEqualsScipyWithAndWithoutTies(int count, boolean rounded, double p) {
    assertEquals(p, Wilcoxon.p(differences(count, rounded)), 1e-9 * p);
  }

  @Test
  void wilcoxonDropsZerosAsScipyDoes() {
    assertEquals(0.15625, Wilcoxon.p(new double[] {0, 0, 1, 2, -3, 4, 5, 6}), 1e-12);
    assertEquals(
        0.015906444101703374,
        Wilcoxon.p(new double[] {0, 0, 1, 2, -3, 4, 5, 6, 7, -8, 9, 10, 11, 12, 13}),
        1e-12);
    assertEquals(1, Wilcoxon.p(new double[4]));
  }

  @Test
  void holmStepsDownAndNeverDecreases() {
    assertArrayEquals(
        new double[] {0.03, 0.06, 0.06, 0.02},
        Holm.adjust(new double[] {0.01, 0.04, 0.03, 0.005}),
        1e-12);
  }

  @Test
  void theIntervalEqualsScipysWithinTheErrorOfResampling() {
    Estimate estimate = Estimate.of(differences(40, false));
    assertEquals(0.3830692805, estimate.mean(), 1e-9);
    assertEquals(0.16275, estimate.low(), 0.008);
    assertEquals(0.60100, estimate.high(), 0.008);
  }

  @Test
  void quartilesEqualNumpys() {
    Quartiles box = Quartiles.of(differences(40, false));
    assertArrayEquals(
        new double[] {-0.29330342, 0.48944952, 1.01480053},
        new double[] {box.first(), box.median(), box.third()},
        1e-8);
  }
}
