package org.isofront.contour;

import java.util.BitSet;
import org.isofront.image.Grid;

/**
 * Tells when a contour has come to rest: when a step hardly moves any point, or when it only
 * trembles, and for several steps reaches next to no cell of a lattice that is new to it. The cells
 * are finite, so every run ends.
 */
final class Rest {
  private static final double NEGLIGIBLE_TRAVEL = 0.1;
  private static final double NEGLIGIBLE_SHARE = 0.002;
  private static final int PATIENCE = 4;

  private final BitSet visited = new BitSet();
  private int idleSteps;

  /** Judges a step by its longest travel, as a share of the stage's length. */
  boolean isReached(Net net, double travel) {
    Grid grid = net.grid;
    int fresh = 0;
    for (int i = 0; i < net.count(); i++) {
      int cell = 0;
      for (int axis = 2; axis >= 0; axis--) {
        double voxel = grid.spacing().get(axis);
        double side = Math.max(net.spacing, axis < net.axes() ? 0 : voxel);
        int cells = (int) (grid.size(axis) * voxel / side) + 1;
        cell = cell * cells + (int) Math.max(0, net.points[axis][i] / side);
      }
      fresh += visited.get(cell) ? 0 : 1;
      visited.set(cell);
    }
    idleSteps = fresh > NEGLIGIBLE_SHARE * net.count() ? 0 : idleSteps + 1;
    return travel < NEGLIGIBLE_TRAVEL || idleSteps >= PATIENCE;
  }
}
