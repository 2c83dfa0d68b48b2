package org.isofront.pipeline.view;

import java.util.List;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;

/**
 * Voxels that a user has pointed out with a tool.
 *
 * @param box holds them all, and may reach beyond the grid
 */
public record Figure(Box box, Shape shape) {
  /** Tells whether a voxel of the box belongs to the figure. */
  public interface Shape {
    boolean holds(int x, int y, int z);
  }

  /** Returns the trace of a round brush between two points of a slice, in voxel indices. */
  public static Figure stroke(Plane plane, Vec3 from, Vec3 to, double radius) {
    Figure round = capsule(plane.grid(), from, to, radius);
    return new Figure(inSlice(round.box, plane, from), round.shape);
  }

  /** Returns a ball, or in 2D a disc. */
  public static Figure ball(Grid grid, Vec3 centre, double radius) {
    return capsule(grid, centre, centre, radius);
  }

  /** Returns the voxels of a slice whose centres a polygon encloses, by the even-odd rule. */
  public static Figure polygon(Plane plane, List<Vec3> corners) {
    Box box = corners.stream().map(Figure::voxel).reduce(Box.EMPTY, Box::union);
    return new Figure(
        box,
        (x, y, z) -> {
          Vec3 point = new Vec3(x, y, z);
          boolean inside = false;
          Vec3 from = corners.getLast();
          for (Vec3 to : corners) {
            double above = from.get(plane.down()) - point.get(plane.down());
            double below = to.get(plane.down()) - point.get(plane.down());
            double crossing =
                from.get(plane.across())
                    + (to.get(plane.across()) - from.get(plane.across())) * above / (above - below);
            inside ^= (above > 0) != (below > 0) && crossing > point.get(plane.across());
            from = to;
          }
          return inside;
        });
  }

  public static Figure block(Box box) {
    return new Figure(box, (_, _, _) -> true);
  }

  /** Returns the voxel that holds a point. */
  public static Box voxel(Vec3 point) {
    return Box.ofVoxel(
        (int) Math.round(point.x()), (int) Math.round(point.y()), (int) Math.round(point.z()));
  }

  /** The voxels that the axis passes through belong to it, however thin it is. */
  private static Figure capsule(Grid grid, Vec3 from, Vec3 to, double radius) {
    Box ends = voxel(from).union(voxel(to));
    return new Figure(
        grid.around(ends, radius),
        (x, y, z) -> {
          Vec3 offset = new Vec3(x, y, z).minus(from);
          Vec3 inVoxels = away(offset, to.minus(from), Vec3.ONES);
          return away(offset, to.minus(from), grid.spacing()).length() <= radius
              || Math.max(
                      Math.abs(inVoxels.x()),
                      Math.max(Math.abs(inVoxels.y()), Math.abs(inVoxels.z())))
                  <= 0.5;
        });
  }

  /**
   * Returns the shortest way to a point from a segment that starts at zero, with each axis scaled.
   */
  private static Vec3 away(Vec3 point, Vec3 end, Vec3 scale) {
    Vec3 offset = new Vec3(point.x() * scale.x(), point.y() * scale.y(), point.z() * scale.z());
    Vec3 axis = new Vec3(end.x() * scale.x(), end.y() * scale.y(), end.z() * scale.z());
    return offset.minus(
        axis.times(
            Math.clamp(offset.dot(axis) / Math.max(axis.dot(axis), Double.MIN_NORMAL), 0, 1)));
  }

  private static Box inSlice(Box box, Plane plane, Vec3 point) {
    Box slice = voxel(point);
    return Box.of(
        a -> (a == plane.normal() ? slice : box).start(a),
        a -> (a == plane.normal() ? slice : box).end(a));
  }

  /** Returns whether the voxel that holds a point belongs to this figure. */
  public boolean holds(Vec3 point) {
    Box voxel = voxel(point).intersect(box);
    return !voxel.isEmpty() && shape.holds(voxel.x0(), voxel.y0(), voxel.z0());
  }

  /** Returns labels in which this figure's voxels follow a rule. */
  public SparseLabels on(SparseLabels labels, SparseLabels.Rule rule) {
    return labels.with(
        box, (x, y, z, old) -> shape.holds(x, y, z) ? rule.label(x, y, z, old) : old);
  }

  public SparseLabels on(SparseLabels labels, int label) {
    return on(labels, (_, _, _, _) -> label);
  }
}
