package org.isofront.numerics;

import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * Gaussian smoothing: by a sampled kernel where that is short, else recursively, at a cost free of
 * σ.
 */
public final class Gaussian {
  /** A kernel ends this many σ from its centre. */
  public static final double REACH = 3;

  private static final double NEGLIGIBLE_VOXELS = 0.25;
  private static final double RECURSIVE_VOXELS = 12;

  private Gaussian() {}

  /** Smooths with a standard deviation in the grid's unit. The border continues outward. */
  public static ScalarMap smooth(ScalarMap map, double sigma) {
    return smooth(map, Vec3.ONES.times(sigma));
  }

  /** Smooths with a standard deviation per axis, in the grid's unit. */
  public static ScalarMap smooth(ScalarMap map, Vec3 sigma) {
    ScalarMap smoothed = map;
    for (int axis = 0; axis < 3; axis++) {
      double voxels = sigma.get(axis) / map.grid().spacing().get(axis);
      if (map.grid().size(axis) > 1 && voxels > NEGLIGIBLE_VOXELS) {
        float[] source = smoothed.values();
        smoothed = smoothed == map ? new ScalarMap(map.grid()) : smoothed;
        if (voxels < RECURSIVE_VOXELS) {
          new LineKernel(kernel(voxels), map.grid(), axis).apply(source, smoothed.values());
        } else {
          new RecursiveGaussian(voxels).apply(source, smoothed, axis);
        }
      }
    }
    return smoothed;
  }

  /** Returns the sampled Gaussian of a standard deviation in voxels, summing to one. */
  public static float[] kernel(double sigma) {
    int radius = (int) Math.ceil(REACH * sigma - 1e-6);
    double[] bell = new double[2 * radius + 1];
    double sum = 0;
    for (int k = 0; k < bell.length; k++) {
      bell[k] = Math.exp(-0.5 * Math.pow((k - radius) / sigma, 2));
      sum += bell[k];
    }
    float[] kernel = new float[bell.length];
    for (int k = 0; k < bell.length; k++) {
      kernel[k] = (float) (bell[k] / sum);
    }
    return kernel;
  }
}
