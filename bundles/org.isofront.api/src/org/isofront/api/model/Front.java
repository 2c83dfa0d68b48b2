package org.isofront.api.model;

import java.util.List;
import java.util.Optional;
import org.isofront.image.Curve;
import org.isofront.image.Mask;
import org.isofront.image.Mesh;
import org.isofront.image.ScalarMap;

/**
 * A view of a front on a scan's grid. Each part is computed on demand, and does not change once it
 * has been returned.
 */
public interface Front {
  Mask mask();

  /**
   * Returns the signed distance to the front, positive inside, with the front's place within a
   * voxel. It may be cut off beyond the two layers of voxels on each side; the distance transform
   * of the mask reaches everywhere.
   */
  ScalarMap distance();

  FrontPoints points();

  /** Returns the control points of a parametric curve, in the world. */
  default List<Curve> curves() {
    return List.of();
  }

  /** Returns the triangles of a parametric surface, in the world. */
  default Optional<Mesh> mesh() {
    return Optional.empty();
  }
}
