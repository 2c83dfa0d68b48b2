package org.isofront.numerics;

import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;

/**
 * Makes maps voxel by voxel on all threads, so a function must bear being called by several at
 * once.
 */
public final class Pointwise {
  private static final int VOXELS_PER_TASK = 1 << 15;

  private Pointwise() {}

  /** Returns the map whose values a function gives by voxel index. */
  public static ScalarMap values(Grid grid, IntToDoubleFunction value) {
    float[] values = new float[grid.voxelCount()];
    Parallel.ranges(
        values.length,
        VOXELS_PER_TASK,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            values[i] = (float) value.applyAsDouble(i);
          }
        });
    return new ScalarMap(grid, values);
  }

  /** Returns a function of a map's values. */
  public static ScalarMap map(ScalarMap map, DoubleUnaryOperator function) {
    float[] values = map.values();
    return values(map.grid(), i -> function.applyAsDouble(values[i]));
  }

  /** Returns the mask of the voxels whose index passes a test. */
  public static Mask mask(Grid grid, IntPredicate test) {
    boolean[] inside = new boolean[grid.voxelCount()];
    Parallel.ranges(
        inside.length,
        VOXELS_PER_TASK,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            inside[i] = test.test(i);
          }
        });
    return new Mask(grid, inside);
  }

  /** Returns the marks whose signs a function gives by voxel index. */
  public static Marks marks(Grid grid, IntUnaryOperator sign) {
    byte[] signs = new byte[grid.voxelCount()];
    Parallel.ranges(
        signs.length,
        VOXELS_PER_TASK,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            signs[i] = (byte) sign.applyAsInt(i);
          }
        });
    return new Marks(grid, signs);
  }
}
