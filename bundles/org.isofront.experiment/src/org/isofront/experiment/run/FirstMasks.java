package org.isofront.experiment.run;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.numerics.DistanceTransform;

/** Simulates a user who outlines an object roughly, from within or from without. */
final class FirstMasks {
  private FirstMasks() {}

  /**
   * Returns the truth shrunk by 30 to 70% of its greatest depth, or grown by 10 to 30% of it and a
   * voxel. The share is random, and changes linearly across the object.
   */
  static Mask simulate(Mask truth, boolean inside, int seed) {
    if (truth.isEmpty()) {
      throw new InputException(
          "the truth does not hold the object, so no first mask can be simulated; leave the case out");
    }
    Grid grid = truth.grid();
    Box box = truth.bounds();
    float[] depth = DistanceTransform.signed(truth).values();
    double deepest =
        IntStream.range(0, depth.length).mapToDouble(i -> depth[i]).max().orElseThrow();
    Random random = new Random(new SplittableRandom(seed).nextLong());
    double base = random.nextDouble(-0.5, 0.5);
    Vec3 tilt = Vec3.of(axis -> axis < grid.dimensions() ? random.nextGaussian() : 0).unit();
    return Mask.of(
        grid,
        i -> {
          if (depth[i] < (inside ? 0 : -deepest - grid.finestSpacing())) {
            return false;
          }
          double across =
              tilt.dot(
                  Vec3.of(axis ->
                      (grid.coordinate(i, axis) - box.start(axis)) / (double) box.size(axis)
                          - 0.5));
          double sway = Math.clamp(base + across, -1, 1);
          return depth[i]
              >= (inside
                  ? deepest * (0.5 + 0.2 * sway)
                  : -deepest * (0.2 + 0.1 * sway) - grid.finestSpacing());
        });
  }
}
