package org.isofront.numerics;

import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * Exact Euclidean distances between voxel centres at any spacing, in linear time, by lower
 * envelopes of parabolas (Felzenszwalb and Huttenlocher, 2012).
 */
public final class DistanceTransform {
  private static final int VOXELS_PER_TASK = 1 << 15;

  /** Neighbouring lines are copied out together, so that each cache line is fetched once. */
  private static final int LINES_PER_BUNDLE = 32;

  private DistanceTransform() {}

  /** Returns each voxel's distance to the nearest voxel of a mask: infinite if that is empty. */
  public static ScalarMap to(Mask mask) {
    return to(mask, true);
  }

  /**
   * Returns the distance to a mask's outline, positive inside. The outline lies half of the finest
   * spacing from the nearest voxel across it. Without an outline, the distance is the grid's
   * diagonal.
   */
  public static ScalarMap signed(Mask mask) {
    Grid grid = mask.grid();
    float[] outside = to(mask, true).values();
    float[] inside = to(mask, false).values();
    float half = (float) grid.finestSpacing() / 2;
    float diagonal = (float) Vec3.of(axis -> grid.size(axis) * grid.spacing().get(axis)).length();
    Parallel.ranges(
        inside.length,
        VOXELS_PER_TASK,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            inside[i] =
                mask.inside()[i]
                    ? Math.min(diagonal, inside[i] - half)
                    : Math.max(-diagonal, half - outside[i]);
          }
        });
    return new ScalarMap(grid, inside);
  }

  private static ScalarMap to(Mask mask, boolean side) {
    Grid grid = mask.grid();
    float[] squares = new float[grid.voxelCount()];
    Parallel.ranges(
        grid.ny() * grid.nz(),
        Math.ceilDiv(VOXELS_PER_TASK, grid.nx()),
        (from, to) -> {
          for (int row = from; row < to; row++) {
            alongRow(mask, side, row * grid.nx(), squares);
          }
        });
    for (int axis = 1; axis < grid.dimensions(); axis++) {
      alongAxis(grid, axis, squares);
    }
    Parallel.ranges(
        squares.length,
        VOXELS_PER_TASK,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            squares[i] = (float) Math.sqrt(squares[i]);
          }
        });
    return new ScalarMap(grid, squares);
  }

  private static void alongRow(Mask mask, boolean side, int start, float[] squares) {
    int end = start + mask.grid().nx();
    float spacing = (float) mask.grid().spacing().x();
    boolean[] inside = mask.inside();
    float steps = Float.POSITIVE_INFINITY;
    for (int i = start; i < end; i++) {
      steps = inside[i] == side ? 0 : steps + 1;
      squares[i] = steps;
    }
    for (int i = end - 1; i >= start; i--) {
      steps = squares[i] < steps + 1 ? squares[i] : steps + 1;
      squares[i] = steps * steps * spacing * spacing;
    }
  }

  private static void alongAxis(Grid grid, int axis, float[] squares) {
    int length = grid.size(axis);
    int stride = grid.stride(axis);
    int bundles = Math.ceilDiv(stride, LINES_PER_BUNDLE);
    Parallel.ranges(
        squares.length / (stride * length) * bundles,
        Math.ceilDiv(VOXELS_PER_TASK, length * LINES_PER_BUNDLE),
        (from, to) -> {
          Envelope envelope = new Envelope(length, grid.spacing().get(axis));
          for (int bundle = from; bundle < to; bundle++) {
            int first = bundle % bundles * LINES_PER_BUNDLE;
            envelope.lower(
                squares,
                first + bundle / bundles * stride * length,
                stride,
                Math.min(LINES_PER_BUNDLE, stride - first));
          }
        });
  }

  /** The parabolas that are lowest somewhere along a line, and where each takes over. */
  private static final class Envelope {
    private final double weight;
    private final int[] apexes;
    private final double[] heights;
    private final double[] takeovers;
    private final float[] bundle;

    Envelope(int length, double spacing) {
      weight = spacing * spacing;
      apexes = new int[length];
      heights = new double[length];
      takeovers = new double[length];
      bundle = new float[length * LINES_PER_BUNDLE];
    }

    void lower(float[] squares, int start, int stride, int lines) {
      for (int i = 0; i < apexes.length; i++) {
        System.arraycopy(squares, start + i * stride, bundle, i * LINES_PER_BUNDLE, lines);
      }
      for (int line = 0; line < lines; line++) {
        write(line, collect(line));
      }
      for (int i = 0; i < apexes.length; i++) {
        System.arraycopy(bundle, i * LINES_PER_BUNDLE, squares, start + i * stride, lines);
      }
    }

    /** Returns the number of parabolas. Those within a run of zeros are lowest only at a zero. */
    private int collect(int line) {
      int count = 0;
      for (int i = 0, at = line; i < apexes.length; i++, at += LINES_PER_BUNDLE) {
        float height = bundle[at];
        boolean buried =
            height == 0
                && i > 0
                && i + 1 < apexes.length
                && bundle[at - LINES_PER_BUNDLE] + bundle[at + LINES_PER_BUNDLE] == 0;
        count = buried || height == Float.POSITIVE_INFINITY ? count : push(count, i, height);
      }
      return count;
    }

    private void write(int line, int count) {
      for (int i = 0, k = 0, at = line;
          count > 0 && i < apexes.length;
          i++, at += LINES_PER_BUNDLE) {
        while (k + 1 < count && takeovers[k + 1] < i) {
          k++;
        }
        double offset = i - apexes[k];
        bundle[at] = bundle[at] == 0 ? 0 : (float) (heights[k] + weight * offset * offset);
      }
    }

    private int push(int count, int apex, double height) {
      int top = count;
      double takeover = Double.NEGATIVE_INFINITY;
      for (; top > 0; top--) {
        int other = apexes[top - 1];
        takeover =
            (height - heights[top - 1]) / (2 * weight * (apex - other)) + (apex + other) / 2.0;
        if (takeover > takeovers[top - 1]) {
          break;
        }
      }
      apexes[top] = apex;
      heights[top] = height;
      takeovers[top] = takeover;
      return top + 1;
    }
  }
}
