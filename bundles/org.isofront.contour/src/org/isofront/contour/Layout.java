package org.isofront.contour;

import java.util.List;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Gaussian;

/**
 * How a run lays control points on a start.
 *
 * @param grid the scan's, in the engine's frame
 * @param planar whether there are curves within slices, and not a surface
 * @param size half of the longest side of the start's largest part
 * @param spacing between control points
 */
public record Layout(Grid grid, boolean planar, double size, double spacing) {
  private static final double THICK_MILLIMETRES = 5;
  private static final double THICK_RATIO = 2.5;
  private static final double LEAST_AUTO_VOXELS = 1.5;
  private static final double LEAST_VOXELS = 0.75;
  private static final double CURVE_EDGES_PER_SIZE = 40;
  private static final double SURFACE_EDGES_PER_SIZE = 25;

  /** Returns a scan's grid in the engine's frame. */
  static Grid frame(Grid scan) {
    return new Grid(
        scan.nx(), scan.ny(), scan.nz(), scan.spacing(), Vec3.ZERO, Mat3.IDENTITY, scan.unit());
  }

  static Layout of(Scene scene, Mechanics mechanics, List<Curve> curves) {
    Grid grid = frame(scene.scan().grid());
    boolean planar = isPlanar(scene.start(), mechanics.volumes());
    double size = 0;
    for (Curve curve : curves) {
      size = Math.max(size, Polygons.size(curve));
    }
    double voxel = voxel(grid, planar);
    double auto =
        Math.max(
            LEAST_AUTO_VOXELS * voxel,
            size / (planar ? CURVE_EDGES_PER_SIZE : SURFACE_EDGES_PER_SIZE));
    return new Layout(
        grid, planar, size, Math.max(LEAST_VOXELS * voxel, mechanics.spacing().orElse(auto)));
  }

  private static boolean isPlanar(Shape start, Mechanics.Volumes volumes) {
    Grid grid = start.mask().grid();
    if (grid.nz() == 1 || volumes != Mechanics.Volumes.AUTO) {
      return grid.nz() == 1 || volumes == Mechanics.Volumes.SLICES;
    }
    return grid.spacing().z() >= Math.max(THICK_MILLIMETRES, THICK_RATIO * voxel(grid, true))
        || start.mask().bounds().size(2) <= 1;
  }

  private static double voxel(Grid grid, boolean planar) {
    Vec3 sides = grid.spacing();
    return planar ? Math.sqrt(sides.x() * sides.y()) : Math.cbrt(grid.voxelVolume());
  }

  /** Returns the typical side of a voxel, along the axes on which points move. */
  public double voxel() {
    return voxel(grid, planar);
  }

  /** Returns the number of axes along which points move. */
  public int axes() {
    return planar ? 2 : 3;
  }

  /** Smooths a map along the axes on which points move. */
  public ScalarMap smooth(ScalarMap map, double sigma) {
    return Gaussian.smooth(map, new Vec3(sigma, sigma, planar ? 0 : sigma));
  }
}
