package org.isofront.pipeline.view;

import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/** Reads a map at the voxels of another grid, without resampling the whole of it. */
public final class Lookup {
  private final ScalarMap map;
  private final Vec3 origin;
  private final Mat3 steps;

  public Lookup(ScalarMap map, Grid image) {
    this.map = map;
    origin = map.grid().voxel(image.origin());
    steps =
        Mat3.ofColumns(
            axis -> map.grid().voxel(image.world(Mat3.IDENTITY.column(axis))).minus(origin));
  }

  /** Returns the value at a voxel of the image, or NaN where the map does not reach. */
  public float at(int x, int y, int z) {
    double u = origin.x() + x * steps.x().x() + y * steps.y().x() + z * steps.z().x();
    double v = origin.y() + x * steps.x().y() + y * steps.y().y() + z * steps.z().y();
    double w = origin.z() + x * steps.x().z() + y * steps.y().z() + z * steps.z().z();
    Grid grid = map.grid();
    return within(u, grid.nx()) && within(v, grid.ny()) && within(w, grid.nz())
        ? map.interpolate(u, v, w)
        : Float.NaN;
  }

  private static boolean within(double index, int size) {
    return index >= -0.5 && index < size - 0.5;
  }
}
