package org.isofront.contour;

import java.util.function.IntUnaryOperator;
import org.isofront.api.model.FrontPoints;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/** Measures a voxel's distance from a contour to the tangent plane of the nearest point. */
final class TangentPlanes {
  private static final int LAYERS = 2;

  private final FrontPoints points;
  private final Vec3 sides;
  private final float[] distances;
  private final float[] nearest;

  private TangentPlanes(FrontPoints points, float far) {
    this.points = points;
    sides = points.grid().spacing();
    distances = ScalarMap.filled(points.grid(), far).values();
    nearest = ScalarMap.filled(points.grid(), Float.MAX_VALUE).values();
  }

  /** Returns the signed distance, cut off beyond two layers of voxels. */
  static ScalarMap distance(Mask mask, FrontPoints points, Net net) {
    Grid grid = mask.grid();
    Vec3 sides = grid.spacing();
    float far =
        LAYERS * (float) Math.max(Math.max(sides.x(), sides.y()), net.axes() == 2 ? 0 : sides.z());
    TangentPlanes planes = new TangentPlanes(points, far);
    IntUnaryOperator reach =
        axis -> axis < net.axes() ? LAYERS + (int) Math.ceil(net.spacing / 2 / sides.get(axis)) : 0;
    for (int point = 0; point < points.count(); point++) {
      Box voxel =
          Box.ofVoxel(
              Math.round(points.positions()[0][point]),
              Math.round(points.positions()[1][point]),
              Math.round(points.positions()[2][point]));
      planes.measure(point, voxel.grow(reach).intersect(grid.bounds()));
    }
    return ScalarMap.of(
        grid, i -> Math.min(far, planes.distances[i]) * (mask.inside()[i] ? 1 : -1));
  }

  private void measure(int point, Box box) {
    float[][] at = points.positions();
    Vec3 normal = Vec3.of(axis -> points.normals()[axis][point]);
    for (int z = box.z0(); z < box.z1(); z++) {
      for (int y = box.y0(); y < box.y1(); y++) {
        for (int x = box.x0(); x < box.x1(); x++) {
          Vec3 offset =
              new Vec3(
                  (x - at[0][point]) * sides.x(),
                  (y - at[1][point]) * sides.y(),
                  (z - at[2][point]) * sides.z());
          int voxel = points.grid().index(x, y, z);
          if (offset.dot(offset) < nearest[voxel]) {
            nearest[voxel] = (float) offset.dot(offset);
            distances[voxel] = (float) Math.abs(offset.dot(normal));
          }
        }
      }
    }
  }
}
