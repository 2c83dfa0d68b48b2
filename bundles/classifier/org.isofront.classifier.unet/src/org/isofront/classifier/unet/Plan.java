package org.isofront.classifier.unet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;

/**
 * The shape of a network and of its patches, which follows from the training scans' size and
 * spacing. An axis along which the voxels are thick is left alone until pooling has made the others
 * as thick.
 *
 * @param cells by which each level is pooled into the next
 * @param kernels of each level
 */
record Plan(Box patch, List<Box> cells, List<Box> kernels) {
  private static final int PATCH_2D = 96 * 96;
  private static final int PATCH_3D = 24 * 24 * 24;
  private static final int MOST_LEVELS = 5;
  private static final int LEAST_POOLED = 6;
  private static final double THICK = 1.5;

  static Plan of(Grid scan) {
    Box patch = patch(scan);
    List<Box> cells = new ArrayList<>();
    List<Box> kernels = new ArrayList<>();
    Grid level = scan.crop(patch);
    while (true) {
      Grid grid = level;
      kernels.add(new Box(0, 0, 0, 1, 1, 1).grow(axis -> fine(grid, axis, 2)));
      Box cell = Box.of(_ -> 0, axis -> 1 + fine(grid, axis, LEAST_POOLED));
      if (cell.voxelCount() == 1 || kernels.size() == MOST_LEVELS) {
        return new Plan(patch, cells, kernels);
      }
      cells.add(cell);
      level = grid.resized(axis -> Math.ceilDiv(grid.size(axis), cell.size(axis)));
    }
  }

  /** Returns 1 if an axis has enough voxels, and they are not thick; else 0. */
  private static int fine(Grid grid, int axis, int leastSize) {
    return grid.size(axis) >= leastSize && grid.spacing().get(axis) <= THICK * grid.finestSpacing()
        ? 1
        : 0;
  }

  /** Shortens the scan's longest side until few enough voxels are left. */
  private static Box patch(Grid scan) {
    int most = scan.dimensions() == 2 ? PATCH_2D : PATCH_3D;
    int[] sizes = {scan.nx(), scan.ny(), scan.nz()};
    while ((long) sizes[0] * sizes[1] * sizes[2] > most) {
      int longest =
          IntStream.range(0, scan.dimensions())
              .boxed()
              .max(Comparator.comparingDouble(axis -> (sizes[axis] - 1) * scan.spacing().get(axis)))
              .orElseThrow();
      sizes[longest]--;
    }
    return Box.of(_ -> 0, axis -> sizes[axis]);
  }
}
