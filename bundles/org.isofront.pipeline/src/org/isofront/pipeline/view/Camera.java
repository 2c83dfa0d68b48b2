package org.isofront.pipeline.view;

import org.isofront.image.Vec3;

/**
 * A parallel view of the world, which turns about the patient's long axis and tilts.
 *
 * @param turn in radians; at 0 the camera faces the patient
 * @param tilt in radians; positive looks down from above
 * @param zoom 1 fits the whole scene
 */
public record Camera(double turn, double tilt, double zoom) {
  public static final Camera OBLIQUE = new Camera(0.6, 0.35, 1);

  public Camera {
    tilt = Math.clamp(tilt, -Math.PI / 2, Math.PI / 2);
    zoom = Math.clamp(zoom, 0.2, 20);
  }

  /** Returns a vector by its parts to the right, downward and toward the viewer. */
  public Vec3 see(Vec3 world) {
    double depth = world.x() * Math.sin(turn) - world.y() * Math.cos(turn);
    return new Vec3(
        world.x() * Math.cos(turn) + world.y() * Math.sin(turn),
        depth * Math.sin(tilt) - world.z() * Math.cos(tilt),
        depth * Math.cos(tilt) + world.z() * Math.sin(tilt));
  }
}
