package org.isofront.format.dicom;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.isofront.api.format.Limits;
import org.isofront.formats.Geometry;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Numbers;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Parallel;

/**
 * Finds where a stack's slices do not lie on a regular grid, and on request resamples them onto
 * one.
 */
final class Evenness {
  /** Scanners round positions, some to a tenth of a millimetre. */
  private static final double ROUNDING = 0.06;

  /**
   * They round the direction cosines too, which shifts the last slice by this share of the depth.
   */
  private static final double DRIFT = 3e-4;

  private final Stack stack;
  private final Grid grid;
  private final int last;

  Evenness(Stack stack, Grid grid) {
    this.stack = stack;
    this.grid = grid;
    last = grid.nz() - 1;
  }

  /** Says what is irregular, if anything is. */
  Optional<String> fault() {
    double step = stack.depth(last) / Math.max(1, last);
    double along = Math.min(0.1 * step, Math.max(ROUNDING, 0.01 * step));
    if (IntStream.range(0, last).anyMatch(z -> Math.abs(stack.depth(z) - z * step) > along)) {
      return Optional.of(unevenSpacing());
    }
    double across = Math.max(ROUNDING, 0.1 * grid.finestSpacing()) + DRIFT * stack.depth(last);
    return IntStream.rangeClosed(0, last)
        .boxed()
        .filter(z -> sideways(z).length() > across)
        .max(Comparator.comparingDouble(z -> sideways(z).length()))
        .map(z ->
            "the slices shift sideways by up to "
                + Numbers.brief(sideways(z).length())
                + " mm, as from a gantry tilt of "
                + Numbers.brief(Math.toDegrees(Math.atan2(sideways(z).length(), stack.depth(z))))
                + " degrees");
  }

  private String unevenSpacing() {
    double usual = usualGap();
    int worst =
        IntStream.range(0, last)
            .boxed()
            .max(Comparator.comparingDouble(z -> Math.abs(gap(z) - usual)))
            .orElseThrow();
    double start = stack.positions().get(worst).dot(stack.normal());
    double steps = gap(worst) / usual;
    return "the slices are unevenly spaced: the gap between those at "
        + Numbers.brief(start)
        + " and "
        + Numbers.brief(start + gap(worst))
        + " mm is "
        + Numbers.brief(gap(worst))
        + " mm instead of "
        + Numbers.brief(usual)
        + (steps > 1.5 && Math.abs(steps - Math.rint(steps)) < 0.1
            ? ", so a slice is missing"
            : "");
  }

  private double gap(int z) {
    return stack.depth(z + 1) - stack.depth(z);
  }

  private double usualGap() {
    return IntStream.range(0, last).mapToDouble(this::gap).sorted().toArray()[(last - 1) / 2];
  }

  private Vec3 sideways(int z) {
    return stack
        .positions()
        .get(z)
        .minus(grid.origin())
        .minus(stack.normal().times(stack.depth(z)));
  }

  /**
   * Interpolates between the slices, at their usual distance, on a grid wide enough for all of
   * them.
   */
  Image resample(Image stacked) {
    List<Vec3> shifts = stack.positions().stream().map(grid::voxel).toList();
    Vec3 low =
        Vec3.of(axis ->
            axis == 2
                ? 0
                : Math.rint(
                    shifts.stream().mapToDouble(shift -> shift.get(axis)).min().orElseThrow()));
    Vec3 high =
        Vec3.of(axis ->
            Math.rint(shifts.stream().mapToDouble(shift -> shift.get(axis)).max().orElseThrow()));
    Grid size =
        Limits.check(
            grid.nx() + (long) (high.x() - low.x()),
            grid.ny() + (long) (high.y() - low.y()),
            Math.round(stack.depth(last) / usualGap()) + 1,
            stacked.channelCount());
    Grid even =
        Geometry.place(
            size,
            new Vec3(grid.spacing().x(), grid.spacing().y(), stack.depth(last) / (size.nz() - 1)),
            grid.direction(),
            grid.world(low));
    return stacked.map(channel ->
        resample(channel, shifts.stream().map(shift -> shift.minus(low)).toList(), even));
  }

  private ScalarMap resample(ScalarMap channel, List<Vec3> shifts, Grid even) {
    ScalarMap result = new ScalarMap(even);
    float outside =
        (float)
            IntStream.range(0, grid.voxelCount())
                .mapToDouble(i -> channel.values()[i])
                .min()
                .orElseThrow();
    Parallel.each(
        even.nz(),
        z -> {
          double depth = z * even.spacing().z();
          int below =
              (int) IntStream.range(1, last).filter(level -> stack.depth(level) <= depth).count();
          double share = Math.min(1, (depth - stack.depth(below)) / gap(below));
          for (int y = 0; y < even.ny(); y++) {
            for (int x = 0; x < even.nx(); x++) {
              float near =
                  sample(
                      channel,
                      x - shifts.get(below).x(),
                      y - shifts.get(below).y(),
                      below,
                      outside);
              float far =
                  sample(
                      channel,
                      x - shifts.get(below + 1).x(),
                      y - shifts.get(below + 1).y(),
                      below + 1,
                      outside);
              result.values()[even.index(x, y, z)] = (float) (near + share * (far - near));
            }
          }
        });
    return result;
  }

  private float sample(ScalarMap channel, double x, double y, int z, float outside) {
    return Math.min(x, y) < -0.5 || x > grid.nx() - 0.5 || y > grid.ny() - 0.5
        ? outside
        : channel.interpolate(x, y, z);
  }
}
