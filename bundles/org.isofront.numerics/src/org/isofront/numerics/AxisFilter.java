package org.isofront.numerics;

/**
 * A linear map along one axis of a grid: each new voxel is a weighted sum of consecutive old ones,
 * and the border continues outward. Resampling is of this kind.
 */
final class AxisFilter {
  private static final int VOXELS_PER_TASK = 1 << 15;

  private final int[] firsts;
  private final float[][] weights;

  /** Makes the map whose voxel i is Σ weights[i][k] · old[firsts[i] + k]. */
  AxisFilter(int[] firsts, float[][] weights) {

    this.firsts = firsts;
    this.weights = weights;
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
          (from, to) -> resampleRows(source, length, target, from, to));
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
