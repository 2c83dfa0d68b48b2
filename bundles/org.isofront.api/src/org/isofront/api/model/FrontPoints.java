package org.isofront.api.model;

import java.util.function.IntToDoubleFunction;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Parallel;

/**
 * Points on a front, as one array per axis.
 *
 * @param positions in voxel indices
 * @param normals outward unit vectors along the grid's axes, measured in its unit
 * @param measures the length or area of the front that each point stands for
 */
public record FrontPoints(Grid grid, float[][] positions, float[][] normals, float[] measures) {
  private static final int POINTS_PER_TASK = 1024;

  public int count() {
    return measures.length;
  }

  /** Returns a map's value at a point; the map lies on the same grid. */
  public float sample(ScalarMap map, int point) {
    return map.interpolate(positions[0][point], positions[1][point], positions[2][point]);
  }

  /**
   * Adds a speed, given by the number of the point, to each of some. Several threads ask at once.
   */
  public void add(float[] speeds, IntToDoubleFunction speed) {
    Parallel.ranges(
        count(),
        POINTS_PER_TASK,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            speeds[i] += (float) speed.applyAsDouble(i);
          }
        });
  }
}
