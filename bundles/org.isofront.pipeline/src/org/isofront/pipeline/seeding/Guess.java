package org.isofront.pipeline.seeding;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.isofront.api.Progress;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Parallel;
import org.isofront.pipeline.round.Workspace;

/**
 * Guesses the object from its seeds alone. Boxes around them double in size, each on a coarse grid
 * of its own, and the best {@link Candidate} of all is taken. The search ends at a clear one, so a
 * lesion wins over the organ that holds it.
 *
 * @param seeds the object's, on a crop of the image
 * @param region the voxels of the image within which it lies
 */
record Guess(Workspace space, Mask seeds, Box region) {
  private static final int FIRST_MARGIN_VOXELS = 16;
  private static final double SIDE_2D = 96;
  private static final double SIDE_3D = 40;
  private static final double ABOVE_NOISE = 3;

  /** This many fill a working grid twice over. */
  private static final int MOST_SEEDS = 1 << 17;

  /** Returns the guess on a working grid. Where nothing has an outline, it is the seeds. */
  Mask find(Progress progress) {
    double first = FIRST_MARGIN_VOXELS * seeds.grid().finestSpacing();
    Box marked = space.image().grid().covering(seeds.grid().crop(seeds.bounds()));
    Optional<Candidate> best = Optional.empty();
    Box box = Box.EMPTY;
    for (double margin = first;
        !box.equals(region) && best.filter(Candidate::clear).isEmpty();
        margin *= 2) {
      progress.checkCancelled();
      box = around(marked, margin);
      best = Stream.concat(best.stream(), candidates(grid(box))).max(Candidate.BY_MERIT);
    }
    return best.map(Candidate::mask).orElseGet(() -> seedsOn(grid(around(marked, first))));
  }

  /** Returns the seeds on a working grid that holds them, each in the voxel with its centre. */
  Mask seedsOn(Grid grid) {
    Mask moved = new Mask(grid);
    Grid own = seeds.grid();
    for (int seed : Columns.thin(seeds.indices(), MOST_SEEDS)) {
      Vec3 place = grid.voxel(own.world(Vec3.of(axis -> own.coordinate(seed, axis))));
      int voxel = 0;
      for (int axis = 0; axis < 3; axis++) {
        voxel +=
            grid.stride(axis) * Math.clamp(Math.round(place.get(axis)), 0, grid.size(axis) - 1);
      }
      moved.inside()[voxel] = true;
    }
    return moved;
  }

  private Box around(Box marked, double margin) {
    return space.image().grid().around(marked, margin).intersect(region);
  }

  private Grid grid(Box box) {
    double side =
        Workspace.side(space.grid(box)) / (space.whole().dimensions() == 2 ? SIDE_2D : SIDE_3D);
    return space.grid(box, Vec3.of(axis -> Math.max(side, space.whole().spacing().get(axis))));
  }

  private Stream<Candidate> candidates(Grid grid) {
    Surroundings around = Surroundings.of(space.scan(grid, Optional.empty()), seedsOn(grid));
    // Geodesic distance grows without an edge, too, so its regions are never stable.
    List<Supplier<List<Candidate>>> ways =
        List.of(
            () -> candidates(around.thresholded(), around, ABOVE_NOISE * around.roughness()),
            () -> candidates(around.reached(), around, Double.POSITIVE_INFINITY));
    return Parallel.map(ways.size(), way -> ways.get(way).get()).stream().flatMap(List::stream);
  }

  private List<Candidate> candidates(Nest nest, Surroundings around, double noise) {
    return Candidate.in(
            nest, Census.of(nest, around, space.grid(region)), around.seeds().count(), noise)
        .toList();
  }
}
