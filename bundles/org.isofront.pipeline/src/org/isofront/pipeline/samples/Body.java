package org.isofront.pipeline.samples;

import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;

/** A model of anatomy, voxel by voxel. */
interface Body {
  Grid grid();

  /** Returns the signal of a voxel's tissue, from 0 to about 1. */
  double signal(int voxel);

  boolean isObject(int voxel);

  /** Returns a grid that is centred on the world's origin. */
  static Grid centred(int nx, int ny, int nz, double spacing) {
    return new Grid(
        nx,
        ny,
        nz,
        Vec3.ONES.times(spacing),
        new Vec3(1 - nx, 1 - ny, 1 - nz).times(spacing / 2),
        Mat3.IDENTITY,
        Unit.MILLIMETRE);
  }

  /** Returns where a voxel of such a grid lies. */
  static Vec3 place(Grid grid, int voxel) {
    return Vec3.of(
        axis -> grid.origin().get(axis) + grid.coordinate(voxel, axis) * grid.spacing().get(axis));
  }

  /** Returns about how far a point lies inside an ellipsoid, exactly so along its shortest axis. */
  static double depth(Vec3 point, double x, double y, double z, Vec3 radii) {
    double scaled =
        new Vec3(
                (point.x() - x) / radii.x(),
                (point.y() - y) / radii.y(),
                (point.z() - z) / radii.z())
            .length();
    return (1 - scaled) * Math.min(radii.x(), Math.min(radii.y(), radii.z()));
  }

  /** Lays a tissue over a signal where a depth is positive, with a soft edge a millimetre wide. */
  static double over(double under, double depth, double tissue) {
    return under + Math.clamp(0.5 + depth / 1.5, 0, 1) * (tissue - under);
  }
}
