package org.isofront.numerics;

import java.util.Arrays;

/**
 * A linear map along one axis of a grid: each new voxel is a weighted sum of consecutive old ones,
 * and the border continues outward. Convolution and resampling are both of this kind.
 */
final class AxisFilter {
  private static final int VOXELS_PER_TASK = 1 << 15;

  private final int[] firsts;
  private final float[][] weights;
  private final boolean convolution;

  /** Makes the map whose voxel i is Σ weights[i][k] · old[firsts[i] + k]. */
  AxisFilter(int[] firsts, float[][] weights) {
    this(firsts, weights, false);
  }

  private AxisFilter(int[] firsts, float[][] weights, boolean convolution) {
    this.firsts = firsts;
    this.weights = weights;
    this.convolution = convolution;
  }

  /** Returns the correlation of a line with a centred kernel of odd length. */
  static AxisFilter correlation(int length, float[] kernel) {
    int[] firsts = new int[length];
    float[][] weights = new float[length][];
    for (int i = 0; i < length; i++) {
      firsts[i] = i - kernel.length / 2;
      weights[i] = kernel;
    }
    return new AxisFilter(firsts, weights, true);
  }

  /** Filters voxels of the given sizes along an axis, and updates that axis's size. */
  float[] apply(float[] source, int[] sizes, int axis) {
    int length = sizes[axis];
    int run = axis == 0 ? 1 : sizes[0] * (axis == 1 ? 1 : sizes[1]);
    int lines = source.length / (run * length);
    float[] target = new float[lines * run * firsts.length];
    if (axis > 0) {
      Parallel.ranges(
          lines * firsts.length,
          Math.ceilDiv(VOXELS_PER_TASK, run),
          (from, to) -> sumRuns(source, length, run, target, from, to));
    } else {
      Parallel.ranges(
          lines,
          Math.ceilDiv(VOXELS_PER_TASK, length),
          (from, to) -> {
            if (convolution) {
              convolveRows(source, target, from, to);
            } else {
              resampleRows(source, length, target, from, to);
            }
          });
    }
    sizes[axis] = firsts.length;
    return target;
  }

  private void sumRuns(float[] source, int length, int run, float[] target, int from, int to) {
    int[] starts = new int[0];
    for (int out = from; out < to; out++) {
      int i = out % firsts.length;
      int base = out / firsts.length * length;
      starts = starts.length < weights[i].length ? new int[weights[i].length] : starts;
      for (int k = 0; k < weights[i].length; k++) {
        starts[k] = (base + Math.clamp(firsts[i] + k, 0, length - 1)) * run;
      }
      Kernels.weightedSum(source, starts, weights[i], target, out * run, run);
    }
  }

  private void convolveRows(float[] source, float[] target, int from, int to) {
    int length = firsts.length;
    int radius = weights[0].length / 2;
    float[] padded = new float[length + 2 * radius];
    int[] starts = new int[weights[0].length];
    Arrays.setAll(starts, k -> k);
    for (int start = from * length; start < to * length; start += length) {
      Arrays.fill(padded, 0, radius, source[start]);
      System.arraycopy(source, start, padded, radius, length);
      Arrays.fill(padded, radius + length, padded.length, source[start + length - 1]);
      Kernels.weightedSum(padded, starts, weights[0], target, start, length);
    }
  }

  private void resampleRows(float[] source, int length, float[] target, int from, int to) {
    for (int row = from; row < to; row++) {
      for (int i = 0; i < firsts.length; i++) {
        float[] taps = weights[i];
        float sum = 0;
        for (int k = 0; k < taps.length; k++) {
          sum += taps[k] * source[row * length + Math.max(0, Math.min(length - 1, firsts[i] + k))];
        }
        target[row * firsts.length + i] = sum;
      }
    }
  }
}
