package org.isofront.model.metamorphs;

import java.util.stream.IntStream;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Columns;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Pointwise;

/** One model during one step: a connected part of the front, with a lattice laid over it. */
final class Morph {
  private static final double LEAST_CELL_VOXELS = 3;

  /**
   * The distance map is blurred by this share of a cell, which closes slits that no lattice can.
   */
  private static final double BLUR = 0.08;

  private static final double LEAST_BLUR_VOXELS = 0.6;

  final Box box;
  final Lattice lattice;

  /** The side of the lattice's cells, in the grid's unit. */
  final double cell;

  private final Mask mask;
  private final Grid grid;

  Morph(Mask mask, int cellsAcross) {
    this.mask = mask;
    grid = mask.grid();
    Box bounds = mask.bounds();
    double extent =
        IntStream.range(0, grid.dimensions())
            .mapToDouble(axis -> bounds.size(axis) * grid.spacing().get(axis))
            .max()
            .orElseThrow();
    cell = Math.max(extent / cellsAcross, LEAST_CELL_VOXELS * grid.finestSpacing());
    box = grid.around(bounds.grow(_ -> 2), cell);
    lattice =
        new Lattice(
            box, grid.dimensions(), Vec3.of(a -> Math.max(1, cell / grid.spacing().get(a))));
  }

  /** Returns those of a front's points that lie on this model. */
  FrontPoints own(FrontPoints all) {
    ScalarMap share = mask.crop(box).indicator();
    float[][] at = all.positions();
    int[] own =
        IntStream.range(0, all.count())
            .filter(
                i -> box.contains(Math.round(at[0][i]), Math.round(at[1][i]), Math.round(at[2][i])))
            .filter(i ->
                share.interpolate(at[0][i] - box.x0(), at[1][i] - box.y0(), at[2][i] - box.z0())
                    > 0)
            .toArray();
    return new FrontPoints(
        grid,
        Columns.select(at, own),
        Columns.select(all.normals(), own),
        Columns.select(all.measures(), own));
  }

  /** Raises a distance map on the whole grid to this model's deformed one. */
  void warpInto(ScalarMap target, Front front) {
    ScalarMap shape = shape(front);
    double reach = grid.spacing().length() * 2 + cell;
    int[] voxels = grid.indices(box);
    Parallel.ranges(
        voxels.length,
        1 << 12,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            int voxel = voxels[i];
            float level = shape.values()[i];
            if (Math.abs(level) < reach) {
              Vec3 source = lattice.source(Vec3.of(axis -> grid.coordinate(voxel, axis)));
              level =
                  shape.interpolate(
                      source.x() - box.x0(), source.y() - box.y0(), source.z() - box.z0());
            }
            target.values()[voxel] = Math.max(target.values()[voxel], level);
          }
        });
  }

  /** Returns the signed distance, with the front's place within the voxels next to it. */
  private ScalarMap shape(Front front) {
    ScalarMap coarse = DistanceTransform.signed(mask.crop(box));
    float[] fine = front.distance().crop(box).values();
    double near = grid.spacing().get(grid.dimensions() - 1) + grid.finestSpacing();
    ScalarMap shape =
        Pointwise.values(
            coarse.grid(),
            i -> {
              float whole = coarse.values()[i];
              return Math.abs(whole) < near && whole * fine[i] > 0 ? fine[i] : whole;
            });
    return Gaussian.smooth(shape, Math.max(BLUR * cell, LEAST_BLUR_VOXELS * grid.finestSpacing()));
  }
}
