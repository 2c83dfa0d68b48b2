package org.isofront.model.cocrffront;

import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;

/**
 * The voxels near the front.
 *
 * @param box holds the model and all within reach of it
 * @param depth the signed distance D_M to the front (2.5), on the crop of the box
 */
record Shell(Box box, ScalarMap depth, double reach) {
  /** Returns the smallest box around those of them that lie in a part of the scan. */
  Box within(Box part) {
    Box common = part.intersect(box);
    if (common.isEmpty()) {
      return common;
    }
    ScalarMap crop = depth.crop(common.relativeTo(box));
    Box near = crop.grid().boundsOf(i -> Math.abs(crop.values()[i]) <= reach);
    return Box.of(
            axis -> near.start(axis) + common.start(axis),
            axis -> near.end(axis) + common.start(axis))
        .intersect(common);
  }

  /** Returns marks on the scan's grid for the interior that lies beyond reach. */
  Marks core(Grid scan) {
    float[] depths = depth.values();
    byte[] signs = new byte[depths.length];
    for (int i = 0; i < signs.length; i++) {
      signs[i] = depths[i] > reach ? Marks.OBJECT : Marks.UNMARKED;
    }
    Marks core = new Marks(scan);
    box.copy(signs, scan.bounds(), core.signs());
    return core;
  }
}
