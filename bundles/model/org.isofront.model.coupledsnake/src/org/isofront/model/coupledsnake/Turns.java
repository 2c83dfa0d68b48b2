package org.isofront.model.coupledsnake;

import java.util.Map;
import java.util.Optional;
import org.isofront.api.model.Evidence;
import org.isofront.api.model.Front;
import org.isofront.contour.Layout;
import org.isofront.contour.RegionTerm;
import org.isofront.contour.Schedule;
import org.isofront.contour.Stage;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Pointwise;
import org.jspecify.annotations.Nullable;

/**
 * Solves the field under the contour's prior, whenever the contour has come to rest under the
 * field.
 */
final class Turns implements Schedule {
  /** The two have agreed when a turn leaves this overlap with the one before. */
  private static final double AGREED = 0.998;

  /** The contour's log-odds grow up to this many voxels from it. */
  private static final double REACH_VOXELS = 5;

  /** Voxels this close to the contour may be of either side, and are not learned from. */
  private static final double UNSURE_VOXELS = 1.5;

  private final Evidence first;
  private final Layout layout;
  private final CoupledSnake.Settings settings;
  private @Nullable Mask before;
  private Map<String, ScalarMap> maps = Map.of();

  Turns(Evidence first, Layout layout, CoupledSnake.Settings settings) {
    this.first = first;
    this.layout = layout;
    this.settings = settings;
  }

  @Override
  public Optional<Stage> stage(int number, Front front) {
    Mask mask = front.mask();
    boolean agreed = number > 1 && before != null && mask.dice(before) > AGREED;
    if (agreed || number >= settings.rounds() || mask.isEmpty()) {
      return Optional.empty();
    }
    before = mask;
    ScalarMap probability = (number == 0 ? first : given(mask)).probability(mask.grid().bounds());
    maps = Map.of("probability", probability);
    float[] values = probability.values();
    return Optional.of(
        new RegionTerm(layout, settings.window(), _ -> i -> 2.0 * values[i] - 1).stage());
  }

  private Evidence given(Mask mask) {
    ScalarMap depth =
        Pointwise.map(DistanceTransform.signed(mask), length -> length / layout.voxel());
    float[] depths = depth.values();
    Marks sides =
        Pointwise.marks(
            mask.grid(),
            i ->
                Math.abs(depths[i]) > UNSURE_VOXELS
                    ? (int) Math.signum(depths[i])
                    : Marks.UNMARKED);
    return (settings.relearn() ? first.refit(sides) : first)
        .plus(
            Pointwise.map(
                depth,
                voxels -> settings.coupling() * Math.clamp(voxels, -REACH_VOXELS, REACH_VOXELS)));
  }

  Map<String, ScalarMap> maps() {
    return maps;
  }
}
