package org.isofront.numerics;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Mesh;
import org.isofront.image.Vec3;

/** The voxels whose centres lie inside polygons or a mesh, by counting windings along each row. */
public final class Filling {
  private final Grid grid;
  private final LongStream.Builder passages = LongStream.builder();

  private Filling(Grid grid) {
    this.grid = grid;
  }

  /** Fills a watertight mesh. Where it has folded inside out, there is nothing. */
  public static Mask of(Mesh mesh, Grid grid) {
    Filling filling = new Filling(grid);
    new Rays(mesh, grid).cast(0, filling::add);
    return filling.where(winding -> winding > 0);
  }

  /**
   * Fills the closed curves, each in the slice that holds its first point. One that runs the other
   * way round inside another is a hole.
   */
  public static Mask of(List<Curve> curves, Grid grid) {
    Filling filling = new Filling(grid);
    for (Curve curve : curves) {
      if (curve.closed() && !curve.points().isEmpty()) {
        filling.add(curve.points());
      }
    }
    return filling.where(winding -> winding != 0);
  }

  private void add(List<Vec3> polygon) {
    int z = grid.nz() == 1 ? 0 : (int) Math.round(grid.voxel(polygon.getFirst()).z());
    if (z < 0 || z >= grid.nz()) {
      return;
    }
    Vec3 from = grid.voxel(polygon.getLast());
    for (Vec3 point : polygon) {
      Vec3 to = grid.voxel(point);
      double end = Math.min(grid.ny(), Math.max(from.y(), to.y()));
      for (int y = Math.max(0, (int) Math.ceil(Math.min(from.y(), to.y()))); y < end; y++) {
        double share = (y - from.y()) / (to.y() - from.y());
        add(grid.index(0, y, z), from.x() + share * (to.x() - from.x()), to.y() < from.y());
      }
      from = to;
    }
  }

  private void add(int row, double place, boolean enters) {
    long voxel = (long) row + Math.clamp((long) Math.ceil(place), 0, grid.nx());
    passages.add(2 * voxel + (enters ? 1 : 0));
  }

  private Mask where(IntPredicate isInside) {
    Mask mask = new Mask(grid);
    int winding = 0;
    int from = 0;
    for (long passage : passages.build().sorted().toArray()) {
      int to = (int) (passage / 2);
      if (isInside.test(winding)) {
        Arrays.fill(mask.inside(), from, to, true);
      }
      winding += passage % 2 == 1 ? 1 : -1;
      from = to;
    }
    return mask;
  }
}
