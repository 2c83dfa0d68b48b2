package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;

class BoundedLbfgsTest {
  private static final double FAR = Double.POSITIVE_INFINITY;

  private static double rosenbrock(double[] point, double[] gradient) {
    double valley = point[1] - point[0] * point[0];
    gradient[0] = -400 * point[0] * valley - 2 * (1 - point[0]);
    gradient[1] = 200 * valley;
    return 100 * valley * valley + Math.pow(1 - point[0], 2);
  }

  private static double[] minimum(double mostX) {
    return new BoundedLbfgs(
            BoundedLbfgsTest::rosenbrock, new double[] {-FAR, -FAR}, new double[] {mostX, FAR})
        .minimise(new double[] {-1.2, 1}, 1e-8, 1000);
  }

  @Test
  void findsTheBottomOfRosenbrocksValley() {
    assertArrayEquals(new double[] {1, 1}, minimum(FAR), 1e-5);
  }

  @Test
  void stopsWhereTheValleyMeetsABound() {
    assertArrayEquals(new double[] {0.5, 0.25}, minimum(0.5), 1e-5);
  }
}
