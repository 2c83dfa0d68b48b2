package org.isofront.levelset;

import java.util.Arrays;
import java.util.function.Function;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Tiling;

/**
 * A map whose tiles are computed when first read, so that only those near the front cost anything.
 */
public final class LazyMap implements VoxelFunction {
  /**
   * Zero marks a voxel that is not yet computed, so the least positive number stands in for a true
   * zero.
   */
  private static final float ZERO = Float.MIN_NORMAL;

  private final Grid grid;
  private final Function<Box, ScalarMap> source;
  private final Tiling tiling;
  private final Object[] locks;
  private final float[] values;

  /** Makes the map of which a source gives the crop to any box. */
  public LazyMap(Grid grid, Function<Box, ScalarMap> source) {
    this.grid = grid;
    this.source = source;
    tiling = new Tiling(grid);
    locks = new Object[tiling.count()];
    Arrays.setAll(locks, _ -> new Object());
    values = new float[grid.voxelCount()];
  }

  @Override
  public float at(int voxel) {
    float value = values[voxel];
    return value == 0 ? load(voxel) : value;
  }

  private float load(int voxel) {
    int tile =
        tiling.tileOf(
            grid.coordinate(voxel, 0), grid.coordinate(voxel, 1), grid.coordinate(voxel, 2));
    synchronized (locks[tile]) {
      if (values[voxel] == 0) {
        Box box = tiling.box(tile);
        float[] part = source.apply(box).values();
        for (int row = 0; row < box.size(1) * box.size(2); row++) {
          store(
              part,
              row * box.size(0),
              grid.index(box.x0(), box.y0() + row % box.size(1), box.z0() + row / box.size(1)),
              box.size(0));
        }
      }
      return values[voxel];
    }
  }

  private void store(float[] part, int from, int to, int length) {
    for (int i = 0; i < length; i++) {
      values[to + i] = part[from + i] == 0 ? ZERO : part[from + i];
    }
  }
}
