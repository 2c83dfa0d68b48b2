package org.isofront.api.model;

import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;

/**
 * Points on a front, as one array per axis.
 *
 * @param positions in voxel indices
 * @param normals outward unit vectors along the grid's axes, measured in its unit
 * @param measures the length or area of the front that each point stands for
 */
public record FrontPoints(Grid grid, float[][] positions, float[][] normals, float[] measures) {
  public int count() {
    return measures.length;
  }

  /** Returns a map's value at a point; the map lies on the same grid. */
  public float sample(ScalarMap map, int point) {
    return map.interpolate(positions[0][point], positions[1][point], positions[2][point]);
  }
}
