package org.isofront.numerics;

import java.util.Arrays;
import org.isofront.image.Grid;

/**
 * A centred kernel of odd length, slid along one axis of a grid whose border continues outward. It
 * reads copies of the voxels, so it may write where it reads.
 */
final class LineKernel {
  private static final int VOXELS_PER_TASK = 1 << 15;

  /** The copies of so many lines that lie side by side stay in the nearest cache. */
  private static final int MOST_LINES = 512;

  private final float[] weights;
  private final int radius;
  private final int length;
  private final int stride;

  LineKernel(float[] weights, Grid grid, int axis) {
    this.weights = weights;
    radius = weights.length / 2;
    length = grid.size(axis);
    stride = grid.stride(axis);
  }

  /** Sets target[i] to Σ weights[k] · source[i + k − radius], along the axis. */
  void apply(float[] source, float[] target) {
    int blocks = source.length / (length * stride);
    if (stride == 1) {
      Parallel.ranges(
          blocks,
          Math.ceilDiv(VOXELS_PER_TASK, length),
          (from, to) -> alongRows(source, target, from, to));
      return;
    }
    int strips = Math.ceilDiv(stride, MOST_LINES);
    int width = Math.ceilDiv(stride, strips);
    Parallel.ranges(
        blocks * strips,
        Math.ceilDiv(VOXELS_PER_TASK, length * width),
        (from, to) -> {
          float[] ring = new float[weights.length * width];
          for (int strip = from; strip < to; strip++) {
            int offset = strip % strips * width;
            int start = strip / strips * length * stride + offset;
            acrossRows(source, target, start, Math.min(width, stride - offset), ring);
          }
        });
  }

  private void alongRows(float[] source, float[] target, int from, int to) {
    float[] padded = new float[length + 2 * radius];
    int[] starts = new int[weights.length];
    Arrays.setAll(starts, k -> k);
    for (int start = from * length; start < to * length; start += length) {
      Arrays.fill(padded, 0, radius, source[start]);
      System.arraycopy(source, start, padded, radius, length);
      Arrays.fill(padded, radius + length, padded.length, source[start + length - 1]);
      Kernels.weightedSum(padded, starts, weights, target, start, length);
    }
  }

  /** Filters lines that lie side by side. A ring holds the rows that are under the kernel. */
  private void acrossRows(float[] source, float[] target, int start, int width, float[] ring) {
    int[] starts = new int[weights.length];
    Arrays.setAll(starts, k -> k * width);
    for (int row = -radius; row < length + radius; row++) {
      int oldest = starts[0];
      System.arraycopy(starts, 1, starts, 0, 2 * radius);
      starts[2 * radius] = oldest;
      System.arraycopy(
          source, start + Math.max(0, Math.min(length - 1, row)) * stride, ring, oldest, width);
      if (row >= radius) {
        Kernels.weightedSum(ring, starts, weights, target, start + (row - radius) * stride, width);
      }
    }
  }
}
