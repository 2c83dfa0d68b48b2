package org.isofront.contour;

import java.util.ArrayList;
import java.util.List;
import org.isofront.api.model.Scene;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.Vec3;

/** Brings the open lines of a start into the engine's frame. */
final class OpenLines {
  private OpenLines() {}

  static List<Curve> of(Scene scene, Mechanics mechanics) {
    List<Curve> lines = new ArrayList<>();
    for (Curve curve : scene.start().curves()) {
      if (!curve.closed() && curve.points().size() > 1) {
        lines.add(framed(curve, scene.scan().grid()));
      }
    }
    if (!lines.isEmpty() && mechanics.openLines().isEmpty()) {
      throw new InputException(
          "this model compares an inside with an outside, and an open line has neither; close the line, or take snake or gvf-snake");
    }
    return lines;
  }

  private static Curve framed(Curve line, Grid grid) {
    long slice = grid.nz() == 1 ? 0 : Math.round(grid.voxel(line.points().getFirst()).z());
    Vec3 sides = grid.spacing();
    List<Vec3> points = new ArrayList<>();
    for (Vec3 point : line.points()) {
      Vec3 voxel = grid.voxel(point);
      if (grid.nz() > 1 && (Math.round(voxel.z()) != slice || slice < 0 || slice >= grid.nz())) {
        throw new InputException(
            "an open line must lie within one slice of the image; draw it again");
      }
      points.add(
          new Vec3(
              Math.clamp(voxel.x(), -0.5, grid.nx() - 0.5) * sides.x(),
              Math.clamp(voxel.y(), -0.5, grid.ny() - 0.5) * sides.y(),
              slice * sides.z()));
    }
    return new Curve(points, false);
  }
}
