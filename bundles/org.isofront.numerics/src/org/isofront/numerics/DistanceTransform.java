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
    for (int i = 0; i < inside.length; i++) {
      inside[i] =
          mask.inside()[i]
              ? Math.min(diagonal, inside[i] - half)
              : Math.max(-diagonal, half - outside[i]);
    }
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
    for (int i = 0; i < squares.length; i++) {
      squares[i] = (float) Math.sqrt(squares[i]);
    }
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
    Parallel.ranges(
        squares.length / length,
        Math.ceilDiv(VOXELS_PER_TASK, length),
        (from, to) -> {
          Envelope envelope = new Envelope(length, grid.spacing().get(axis));
          for (int line = from; line < to; line++) {
            envelope.lower(squares, line % stride + line / stride * stride * length, stride);
          }
        });
  }

  /** The parabolas that are lowest somewhere along a line, and where each takes over. */
  private static final class Envelope {
    private final double weight;
    private final int[] apexes;
    private final double[] heights;
    private final double[] takeovers;

    Envelope(int length, double spacing) {
      weight = spacing * spacing;
      apexes = new int[length];
      heights = new double[length];
      takeovers = new double[length];
    }

    void lower(float[] squares, int start, int stride) {
      int count = 0;
      for (int i = 0; i < apexes.length; i++) {
        float height = squares[start + i * stride];
        count = height == Float.POSITIVE_INFINITY ? count : push(count, i, height);
      }
      for (int i = 0, k = 0; count > 0 && i < apexes.length; i++) {
        while (k + 1 < count && takeovers[k + 1] < i) {
          k++;
        }
        double offset = i - apexes[k];
        squares[start + i * stride] = (float) (heights[k] + weight * offset * offset);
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
