package org.isofront.model.geodesicregions;

import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.levelset.VoxelFunction;
import org.isofront.numerics.Convolution;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Logistic;

/**
 * The probability p that a voxel lies on an edge: that along some axis, the neighbourhoods on its
 * two sides belong to different regions. The stopping function is g = 1 − 0.8 p.
 */
record EdgeLikelihood(Grid grid, VoxelFunction logRatio) {
  private static final double DEPTH = 0.8;

  /** A neighbourhood pools about this many voxels' evidence. */
  private static final double POOLED = 3;

  private static final int MARGIN = 3;

  /** Returns g on the crop to a box. */
  ScalarMap stopping(Box box) {
    Box wider = box.grow(_ -> MARGIN).intersect(grid.bounds());
    Grid part = grid.crop(wider);
    ScalarMap ratios = new ScalarMap(part);
    for (int row = 0; row < part.ny() * part.nz(); row++) {
      int first =
          grid.index(wider.x0(), wider.y0() + row % part.ny(), wider.z0() + row / part.ny());
      for (int x = 0; x < part.nx(); x++) {
        ratios.values()[row * part.nx() + x] = logRatio.at(first + x);
      }
    }
    ScalarMap inside =
        Gaussian.smooth(ratios, 0.6 * grid.finestSpacing())
            .map(ratio -> Logistic.sigmoid(POOLED * ratio));
    ScalarMap stopping = ScalarMap.filled(part, 1);
    for (int axis = 0; axis < grid.dimensions(); axis++) {
      float[] before = Convolution.along(inside, axis, 1, 0, 0).values();
      float[] after = Convolution.along(inside, axis, 0, 0, 1).values();
      for (int i = 0; i < before.length; i++) {
        float edge = before[i] * (1 - after[i]) + after[i] * (1 - before[i]);
        stopping.values()[i] = Math.min(stopping.values()[i], (float) (1 - DEPTH * edge));
      }
    }
    return stopping.crop(box.relativeTo(wider));
  }
}
