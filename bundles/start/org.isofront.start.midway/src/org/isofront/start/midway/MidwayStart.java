package org.isofront.start.midway;

import java.util.Optional;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.numerics.DistanceTransform;
import org.osgi.service.component.annotations.Component;

/**
 * Starts halfway between the object's seeds and the background's, which is near the outline if the
 * background's surround the object. Where they do not, that region runs into the border, and the
 * start is bubbles around the seeds. In a stack of thick slices, each slice is measured by itself.
 */
@Component
@About(
    id = "midway",
    summary =
        "Starts from a given mask, or else halfway to the background strokes that surround the seeds, or else from bubbles.")
public final class MidwayStart implements Start<MidwayStart.Settings> {
  private static final double THICK = 2.5;

  /** Thick slices are measured as if they lay this many times as far apart. */
  private static final double APART = 1e4;

  /** A surrounded region holds at most this share of the border of the slices that it lies in. */
  private static final double OPEN_SHARE = 0.15;

  /** The size of the bubbles. */
  public record Settings(
      @Parameter(
              value = "2",
              unit = "voxels",
              min = 0,
              help = "Higher gives larger bubbles, where no stroke surrounds the seeds.")
          double radius) {}

  @Override
  public Shape shape(Hints hints, Settings settings, Progress progress) {
    return hints
        .given()
        .or(() -> midway(hints.scan().seeds()).map(Shape::new))
        .or(() -> hints.bubbles(settings.radius()))
        .orElseThrow(() ->
            new InputException(
                "this pipeline needs a start; give a first outline with --init or --polygon, or mark the object with --seeds or --point"));
  }

  private static Optional<Mask> midway(Marks seeds) {
    if (!seeds.has(Marks.OBJECT) || !seeds.has(Marks.BACKGROUND)) {
      return Optional.empty();
    }
    Grid grid = seeds.grid();
    Vec3 sides = grid.spacing();
    double depth = sides.z() * (sides.z() > THICK * Math.max(sides.x(), sides.y()) ? APART : 1);
    Marks apart = new Marks(grid.withSpacing(new Vec3(sides.x(), sides.y(), depth)), seeds.signs());
    float[] toObject = DistanceTransform.to(apart.object()).values();
    float[] toBackground = DistanceTransform.to(apart.background()).values();
    double farthest = APART * sides.z() / 2;
    Mask nearer =
        Mask.of(
            grid, i -> toObject[i] < toBackground[i] && (grid.nz() == 1 || toObject[i] < farthest));
    return isSurrounded(nearer) ? Optional.of(nearer) : Optional.empty();
  }

  private static boolean isSurrounded(Mask region) {
    Grid grid = region.grid();
    Box own = region.bounds();
    Box slab = new Box(0, 0, own.z0(), grid.nx(), grid.ny(), own.z1());
    Box core = slab.grow(axis -> axis < 2 ? -1 : 0);
    int onBorder = region.count() - (core.isEmpty() ? 0 : region.crop(core).count());
    return onBorder <= OPEN_SHARE * (slab.voxelCount() - core.voxelCount());
  }
}
