package org.isofront.pipeline.seeding;

import java.util.Arrays;
import java.util.Optional;
import org.isofront.api.Scan;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Quantiles;
import org.isofront.numerics.Regions;
import org.isofront.pipeline.round.Workspace;
import org.isofront.pipeline.run.Placement;

/**
 * Finds background samples for a user who gave none. What looks like the seeds and hangs together
 * with them is taken as a first guess of the object, by a {@link Tolerance} on the difference from
 * the seeds' mean. What lies well clear of the guess is presumed background, and the core of the
 * guess around the seeds is presumed object.
 *
 * @param guess on a working grid
 * @param signs the presumed seeds, on the same grid
 */
record OwnBackground(Mask guess, ScalarMap signs) {
  private static final double VOXELS_PER_SIDE = 96;
  private static final double CLEARANCE_VOXELS = 3;
  private static final double CORE_SHARE = 0.6;
  private static final double NECK_SHARE = 0.25;

  static OwnBackground find(Workspace space, Box box, Marks seeds) {
    double side =
        Workspace.side(space.grid(box))
            / (space.whole().dimensions() == 2 ? 4 * VOXELS_PER_SIDE : VOXELS_PER_SIDE);
    Grid grid = space.grid(box, Vec3.of(axis -> Math.max(side, space.whole().spacing().get(axis))));
    Marks marks = Placement.move(seeds, grid);
    Mask object = marks.object();
    ScalarMap difference = difference(space.scan(grid, Optional.empty()), object);
    Mask alike = marks.imposeOn(difference.above(Tolerance.of(difference, object)).inverted());
    Mask guess =
        cutAtNecks(
            Regions.fillHoles(Regions.of(alike, Regions.Connectivity.FACES).touching(object)),
            object);
    float[] depth = DistanceTransform.signed(guess).values();
    float[] fromSeeds = DistanceTransform.to(object).values();
    double core = guess.count() == depth.length ? 0 : CORE_SHARE * deepest(depth, object);
    float farthest = -Quantiles.of(depth).at(0.01);
    double clearance = Math.min(farthest, CLEARANCE_VOXELS * grid.finestSpacing() + core / 2);
    return new OwnBackground(
        guess,
        ScalarMap.of(
            grid,
            i ->
                depth[i] < 0 && -depth[i] >= clearance
                    ? -1
                    : fromSeeds[i] < core && depth[i] > core / 2 ? 1 : 0));
  }

  /** Keeps what a ball can reach from the seeds, if its radius is a share of their depth. */
  private static Mask cutAtNecks(Mask region, Mask seeds) {
    ScalarMap depth = DistanceTransform.signed(region);
    double radius = NECK_SHARE * deepest(depth.values(), seeds);
    Mask centres = Regions.of(depth.above(radius), Regions.Connectivity.FACES).touching(seeds);
    float[] fromCentres = DistanceTransform.to(centres).values();
    double reach = 1.5 * radius + region.grid().finestSpacing();
    return Mask.of(
        region.grid(), i -> seeds.inside()[i] || region.inside()[i] && fromCentres[i] <= reach);
  }

  private static double deepest(float[] depth, Mask seeds) {
    return Arrays.stream(seeds.indices()).mapToDouble(i -> depth[i]).max().orElse(0);
  }

  private static ScalarMap difference(Scan scan, Mask seeds) {
    float[] squares = new float[seeds.inside().length];
    for (ScalarMap channel : scan.channels()) {
      float[] smooth = Gaussian.smooth(channel, scan.grid().finestSpacing()).values();
      double mean = Arrays.stream(seeds.indices()).mapToDouble(i -> smooth[i]).average().orElse(0);
      for (int i = 0; i < squares.length; i++) {
        squares[i] += (float) ((smooth[i] - mean) * (smooth[i] - mean));
      }
    }
    return new ScalarMap(scan.grid(), squares).map(Math::sqrt);
  }
}
