package org.isofront.feature.gaussian;

import org.isofront.api.feature.Voxels;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/** Finite differences of a map at some voxels, per length σ. The border continues outward. */
final class Stencil {
  private final float[] values;
  private final int[] centres;
  private final int[][] ahead = new int[3][];
  private final int[][] behind = new int[3][];
  private final float[] weights = new float[3];

  Stencil(Voxels voxels, ScalarMap map, double sigma) {
    Grid grid = map.grid();
    values = map.values();
    centres = voxels.nearestIn(grid, Vec3.ZERO);
    for (int axis = 0; axis < voxels.grid().dimensions(); axis++) {
      Vec3 step = Mat3.IDENTITY.column(axis).times(grid.spacing().get(axis));
      ahead[axis] = voxels.nearestIn(grid, step);
      behind[axis] = voxels.nearestIn(grid, step.times(-1));
      weights[axis] = (float) (sigma / grid.spacing().get(axis));
    }
  }

  void addSquaredSlope(int axis, float[] sums) {
    int[] next = ahead[axis];
    int[] last = behind[axis];
    float weight = weights[axis] / 2;
    for (int i = 0; i < sums.length; i++) {
      float slope = (values[next[i]] - values[last[i]]) * weight;
      sums[i] += slope * slope;
    }
  }

  float[] curvature(int axis) {
    int[] next = ahead[axis];
    int[] last = behind[axis];
    float weight = weights[axis] * weights[axis];
    float[] column = new float[centres.length];
    for (int i = 0; i < column.length; i++) {
      column[i] = (values[next[i]] + values[last[i]] - 2 * values[centres[i]]) * weight;
    }
    return column;
  }

  float[] mixed(int one, int other) {
    float weight = weights[one] * weights[other] / 4;
    float[] column = new float[centres.length];
    for (int i = 0; i < column.length; i++) {
      int forth = ahead[other][i] - centres[i];
      int back = behind[other][i] - centres[i];
      column[i] =
          (values[ahead[one][i] + forth]
                  - values[ahead[one][i] + back]
                  - values[behind[one][i] + forth]
                  + values[behind[one][i] + back])
              * weight;
    }
    return column;
  }
}
