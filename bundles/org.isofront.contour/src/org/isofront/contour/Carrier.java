package org.isofront.contour;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.isofront.api.Scan;
import org.isofront.api.model.Front;
import org.isofront.image.Box;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Regions;

/**
 * Carries curves from slice to slice. A new slice starts from the part of its neighbour's inside
 * that still looks more like that inside than like its surroundings. The object has ended where
 * that is little, or where it holds a background seed.
 */
public final class Carrier {
  private static final double LEAST_SHARE = 0.3;
  private static final double SURROUNDING_VOXELS = 4;

  private final Scan scan;
  private final Layout layout;
  private final boolean carries;
  private final BitSet tried = new BitSet();

  public Carrier(Contour first) {
    scan = first.scene().scan();
    layout = first.layout();
    carries =
        layout.planar()
            && scan.grid().nz() > 1
            && first.front().curves().stream().allMatch(Curve::closed);
    for (int z = 0; carries && z < scan.grid().nz(); z++) {
      tried.set(z, !first.scene().start().mask().crop(slice(z)).isEmpty());
    }
  }

  /** Returns the starts of the slices next to those that are done, if the object goes on. */
  public Optional<Mask> next(Front front) {
    if (!carries) {
      return Optional.empty();
    }
    Grid grid = scan.grid();
    Mask starts = new Mask(grid);
    for (int from = 0; from < grid.nz(); from++) {
      Mask found = front.mask().crop(slice(from));
      for (int to = from - 1; to <= from + 1 && !found.isEmpty(); to += 2) {
        if (to >= 0 && to < grid.nz() && !tried.get(to)) {
          tried.set(to);
          slice(to).copy(start(found, from, to).inside(), grid.bounds(), starts.inside());
        }
      }
    }
    return starts.isEmpty() ? Optional.empty() : Optional.of(starts);
  }

  private Mask start(Mask found, int from, int to) {
    float[] away = DistanceTransform.to(found).values();
    float[] likeness = new float[away.length];
    for (ScalarMap channel : scan.channels()) {
      float[] known = channel.crop(slice(from)).values();
      double inside = mean(known, i -> away[i] == 0);
      double around =
          mean(known, i -> away[i] > 0 && away[i] <= SURROUNDING_VOXELS * layout.voxel());
      float[] values = layout.smooth(channel.crop(slice(to)), layout.voxel()).values();
      for (int i = 0; i < values.length; i++) {
        likeness[i] += (float) ((inside - around) * (values[i] - (inside + around) / 2));
      }
    }
    Mask alike = Mask.of(found.grid(), i -> away[i] == 0 && likeness[i] > 0);
    Mask filled = Regions.fillHoles(alike);
    Mask refused =
        Regions.of(filled, Regions.Connectivity.FACES)
            .touching(scan.seeds().crop(slice(to)).background());
    Mask kept = Mask.of(found.grid(), i -> filled.inside()[i] && !refused.inside()[i]);
    return kept.count() < LEAST_SHARE * found.count() ? new Mask(found.grid()) : kept;
  }

  private static double mean(float[] values, IntPredicate where) {
    return IntStream.range(0, values.length)
        .filter(where)
        .mapToDouble(i -> values[i])
        .average()
        .orElse(0);
  }

  private Box slice(int z) {
    return new Box(0, 0, z, scan.grid().nx(), scan.grid().ny(), z + 1);
  }
}
