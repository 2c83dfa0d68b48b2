package org.isofront.model.cocrffront;

import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.IntList;

/**
 * The voxels that lie behind an edge as seen from the model: those whose shortest way to it meets
 * one.
 */
final class Shadow {

  private final Grid grid;
  private final float[] depths;
  private final boolean[] edges;
  private final double margin;
  private final IntList way = new IntList();

  /**
   * The depth of the last edge on each voxel's way: −∞ if there is none, and NaN until it is known.
   */
  private final float[] edgeDepths;

  /**
   * Takes the distance to the front, and the edges, on one grid.
   *
   * @param margin the way leads this far into the model, since the front may have stopped just
   *     beyond an edge
   */
  Shadow(ScalarMap depth, Mask edges, double margin) {
    grid = depth.grid();
    depths = depth.values();
    this.edges = edges.inside();
    this.margin = margin;
    edgeDepths = Columns.constant(depths.length, Float.NaN);
  }

  /** Returns whether a voxel lies more than the margin behind an edge. */
  boolean covers(int voxel) {
    int end = voxel;
    for (int last = -1; end != last && Float.isNaN(edgeDepths[end]); end = inward(end)) {
      way.add(end);
      last = end;
    }
    float edgeDepth = Float.isNaN(edgeDepths[end]) ? Float.NEGATIVE_INFINITY : edgeDepths[end];
    while (!way.isEmpty()) {
      int passed = way.removeLast();
      edgeDepth = edges[passed] ? Math.max(edgeDepth, depths[passed]) : edgeDepth;
      edgeDepths[passed] = edgeDepth;
    }
    return edgeDepth - depths[voxel] > margin;
  }

  /**
   * Returns the deepest neighbour across a face, so that no way slips between two voxels of a
   * slanted edge.
   */
  private int inward(int voxel) {
    int deepest = voxel;
    for (int axis = 0; axis < grid.dimensions() && depths[voxel] < margin; axis++) {
      int at = grid.coordinate(voxel, axis);
      int before = at > 0 ? voxel - grid.stride(axis) : voxel;
      int after = at < grid.size(axis) - 1 ? voxel + grid.stride(axis) : voxel;
      int better = depths[before] > depths[after] ? before : after;
      deepest = depths[better] > depths[deepest] ? better : deepest;
    }
    return deepest;
  }
}
