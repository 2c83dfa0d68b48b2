package org.isofront.model.cocrffront;

import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Pointwise;

/**
 * The shape and topology map Φ = sigmoid(D_M + D_edge) of (2.10), where D_edge is the distance from
 * the informative edges (2.11): those of Canny's that lie outside the model. Its region R₊, where Φ
 * ≥ ½, reaches halfway to them.
 *
 * <p>Departs from the chapter in that D_edge is capped at the shell's reach, since without edges it
 * is infinite, and in that an edge is not informative where the field is confident of the object
 * just beyond it.
 */
record Topology(Shell shell, ScalarMap fromEdges) {
  /** All maps lie on the crop of the shell's box. */
  static Topology of(Shell shell, Mask edges, ScalarMap probability, double confidence) {
    float[] depth = shell.depth().values();
    Mask informative =
        Pointwise.mask(
            edges.grid(),
            i ->
                edges.inside()[i]
                    && depth[i] < 0
                    && -depth[i] < shell.reach()
                    && beyond(i, shell.depth(), probability) < confidence);
    return new Topology(
        shell,
        informative.isEmpty()
            ? ScalarMap.filled(edges.grid(), Float.POSITIVE_INFINITY)
            : DistanceTransform.to(informative));
  }

  /** Returns the probability at that neighbour of a voxel which lies farthest from the model. */
  private static float beyond(int voxel, ScalarMap depth, ScalarMap probability) {
    Grid grid = depth.grid();
    int farthest = voxel;
    for (int other :
        grid.indices(
            Box.ofVoxel(
                    grid.coordinate(voxel, 0), grid.coordinate(voxel, 1), grid.coordinate(voxel, 2))
                .grow(_ -> 1)
                .intersect(grid.bounds()))) {
      farthest = depth.values()[other] < depth.values()[farthest] ? other : farthest;
    }
    return probability.values()[farthest];
  }

  /** Returns D = D_M + D_edge, the log-odds of Φ. */
  double distance(int voxel) {
    return shell.depth().values()[voxel] + Math.min(shell.reach(), fromEdges.values()[voxel]);
  }

  /**
   * Returns R₊.
   *
   * @param withEdges adds what lies within a voxel of an edge, since that is all that is known of
   *     its place, and halving never gets there
   */
  Mask region(boolean withEdges) {
    return Pointwise.mask(
        fromEdges.grid(),
        i ->
            distance(i) >= 0
                || (withEdges && fromEdges.values()[i] <= fromEdges.grid().finestSpacing()));
  }
}
