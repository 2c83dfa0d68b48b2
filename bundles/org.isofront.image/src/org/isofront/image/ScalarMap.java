package org.isofront.image;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/** One number per voxel. */
public record ScalarMap(Grid grid, float[] values) {
  public ScalarMap {
    grid.checkLength(values.length);
  }

  /** Makes a map of zeros. */
  public ScalarMap(Grid grid) {
    this(grid, new float[grid.voxelCount()]);
  }

  public static ScalarMap filled(Grid grid, float value) {
    ScalarMap map = new ScalarMap(grid);
    Arrays.fill(map.values, value);
    return map;
  }

  /** Returns the map whose values a function gives by voxel index. */
  public static ScalarMap of(Grid grid, IntToDoubleFunction value) {
    float[] values = new float[grid.voxelCount()];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) value.applyAsDouble(i);
    }
    return new ScalarMap(grid, values);
  }

  public float get(int x, int y, int z) {
    return values[grid.index(x, y, z)];
  }

  /** Interpolates linearly at a point in voxel indices; the border continues outward. */
  public float interpolate(double x, double y, double z) {
    double cx = Math.clamp(x, 0, grid.nx() - 1);
    double cy = Math.clamp(y, 0, grid.ny() - 1);
    double cz = Math.clamp(z, 0, grid.nz() - 1);
    int corner = grid.index((int) cx, (int) cy, (int) cz);
    float fx = (float) (cx - (int) cx);
    float fy = (float) (cy - (int) cy);
    float fz = (float) (cz - (int) cz);
    float near = inPlane(corner, fx, fy);
    return fz == 0 ? near : near + fz * (inPlane(corner + grid.nx() * grid.ny(), fx, fy) - near);
  }

  private float inPlane(int corner, float fx, float fy) {
    float near = inRow(corner, fx);
    return fy == 0 ? near : near + fy * (inRow(corner + grid.nx(), fx) - near);
  }

  private float inRow(int corner, float fx) {
    return fx == 0 ? values[corner] : values[corner] + fx * (values[corner + 1] - values[corner]);
  }

  public ScalarMap map(DoubleUnaryOperator function) {
    return of(grid, i -> function.applyAsDouble(values[i]));
  }

  /** Returns the voxels whose value is greater than a threshold. */
  public Mask above(double threshold) {
    boolean[] inside = new boolean[values.length];
    for (int i = 0; i < inside.length; i++) {
      inside[i] = values[i] > threshold;
    }
    return new Mask(grid, inside);
  }

  /** Returns the part within a box; what lies beyond this map is zero. */
  public ScalarMap crop(Box box) {
    if (box.equals(grid.bounds())) {
      return this;
    }
    ScalarMap part = new ScalarMap(grid.crop(box));
    grid.bounds().copy(values, box, part.values);
    return part;
  }
}
