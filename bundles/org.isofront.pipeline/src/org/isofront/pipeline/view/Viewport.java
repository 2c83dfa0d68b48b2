package org.isofront.pipeline.view;

import org.isofront.image.Vec3;

/**
 * The part of a slice that a canvas shows, at true aspect.
 *
 * @param centre the point in the middle of the canvas, in voxel indices
 * @param scale pixels per unit of length
 */
public record Viewport(Plane plane, int slice, Vec3 centre, double scale, int width, int height) {
  /** Returns the same view for a screen with more pixels per point. */
  public Viewport magnified(double factor) {
    return new Viewport(
        plane,
        slice,
        centre,
        scale * factor,
        (int) Math.round(width * factor),
        (int) Math.round(height * factor));
  }

  /** Returns where on the canvas a point in voxel indices appears, from the left. */
  public double x(Vec3 voxel) {
    return width / 2.0 + (voxel.get(plane.across()) - centre.get(plane.across())) * acrossStep();
  }

  /** Returns where on the canvas a point in voxel indices appears, from the top. */
  public double y(Vec3 voxel) {
    return height / 2.0 + (voxel.get(plane.down()) - centre.get(plane.down())) * downStep();
  }

  /** Returns the point of the slice at a place on the canvas, in voxel indices. */
  public Vec3 voxel(double x, double y) {
    return Vec3.of(axis ->
        axis == plane.normal()
            ? slice
            : centre.get(axis)
                + (axis == plane.across()
                    ? (x - width / 2.0) / acrossStep()
                    : (y - height / 2.0) / downStep()));
  }

  private double acrossStep() {
    return scale * plane.grid().spacing().get(plane.across()) * plane.acrossSign();
  }

  private double downStep() {
    return scale * plane.grid().spacing().get(plane.down()) * plane.downSign();
  }
}
