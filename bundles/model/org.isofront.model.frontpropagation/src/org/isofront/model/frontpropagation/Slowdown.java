package org.isofront.model.frontpropagation;

import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Grid;
import org.isofront.levelset.EdgeMap;

/**
 * The constant speed, slowed by edges: k = max(open, approach). The first part falls with g, to
 * zero where an edge is strong. The second is the rate at which the edge still grows ahead, so the
 * front goes on to its crest and no farther. Just past it both are slightly negative, which undoes
 * a step that went too far.
 *
 * @param sign 1 for outward, and −1 for inward
 */
record Slowdown(Grid grid, EdgeMap edges, int sign) implements Term {
  /** g at a gradient of twice the edge scale. */
  private static final float STRONG = 0.2f;

  @Override
  public void addSpeed(FrontPoints points, float[] speeds) {
    points.add(speeds, i -> sign * speed(points, i));
  }

  private float speed(FrontPoints points, int point) {
    float ahead = stopping(points, point, 0.5f * sign);
    float behind = stopping(points, point, -0.5f * sign);
    float open = (Math.min(ahead, behind) - STRONG) / (1 - STRONG);
    return Math.max(open, (behind - ahead) / (behind + ahead));
  }

  /**
   * Interpolates g at some voxels from a point along its normal, as the normal runs among the
   * voxels.
   */
  private float stopping(FrontPoints points, int point, float voxels) {
    double x = points.normals()[0][point] * grid.spacing().x();
    double y = points.normals()[1][point] * grid.spacing().y();
    double z = points.normals()[2][point] * grid.spacing().z();
    double scale = voxels / Math.sqrt(x * x + y * y + z * z + Float.MIN_NORMAL);
    return edges.interpolate(
        grid,
        points.positions()[0][point] + scale * x,
        points.positions()[1][point] + scale * y,
        points.positions()[2][point] + scale * z);
  }

  @Override
  public double energy(Front front) {
    return -sign * front.mask().volume();
  }

  @Override
  public double stiffness() {
    return 0.5 / grid.finestSpacing();
  }
}
