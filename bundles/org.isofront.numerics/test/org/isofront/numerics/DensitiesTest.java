package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;

class DensitiesTest {
  private static final int COUNT = 20_000;

  private static double normal(double value, double mean, double deviation) {
    return Math.exp(-Math.pow((value - mean) / deviation, 2) / 2)
        / (deviation * Math.sqrt(2 * Math.PI));
  }

  private static double planted(double value) {
    return 0.3 * normal(value, -2, 0.5) + 0.7 * normal(value, 3, 1);
  }

  private static float[] drawn(RandomGenerator random) {
    return ScalarMap.of(
            Grid.ofPixels(COUNT, 1, 1),
            _ ->
                random.nextDouble() < 0.3
                    ? random.nextGaussian(-2, 0.5)
                    : random.nextGaussian(3, 1))
        .values();
  }

  @Test
  void mixtureRecoversTwoCorrelatedGaussians() {
    RandomGenerator random = new SplittableRandom(1);
    float[] x = drawn(random);
    float[] y =
        ScalarMap.of(Grid.ofPixels(COUNT, 1, 1), i -> random.nextGaussian(0.5 * x[i], 0.2))
            .values();
    float[][] places = {{-2, 3, 4}, {-1, 1.6f, 1.8f}};
    float[] found = GaussianMixture.fit(new float[][] {x, y}, 2, 1e-6).logDensity(places);
    for (int i = 0; i < found.length; i++) {
      assertEquals(
          Math.log(planted(places[0][i]) * normal(places[1][i], 0.5 * places[0][i], 0.2)),
          found[i],
          0.06);
    }
  }

  @Test
  void kernelDensityApproachesThePlantedOne() {
    KernelDensity density = KernelDensity.of(drawn(new SplittableRandom(2)), -6, 9, 0.5);
    for (float value = -7; value < 10; value += 0.25f) {
      assertEquals(planted(value), Math.exp(density.logDensity(value)), 0.02);
    }
  }

  @Test
  void equalValuesGiveFiniteDensities() {
    float[] same = {2, 2, 2};
    assertTrue(Float.isFinite(KernelDensity.of(same, 2, 2, 1).logDensity(3)));
    assertTrue(
        Float.isFinite(
            GaussianMixture.fit(new float[][] {same}, 5, 1e-3).logDensity(new float[][] {{3}})[0]));
  }
}
