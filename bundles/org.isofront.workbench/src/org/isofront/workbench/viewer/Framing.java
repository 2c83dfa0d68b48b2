package org.isofront.workbench.viewer;

import java.util.Optional;
import org.isofront.image.Box;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Figure;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Bench;

/**
 * Drags a box: a first shape, or the region of interest. Across the slices, a first shape is as
 * deep as its shorter side is long, and the region keeps its depth, which a drag on another plane
 * sets.
 */
final class Framing implements Gesture {
  private final Bench bench;
  private final Plane plane;
  private final boolean region;
  private Optional<Vec3> corner = Optional.empty();

  Framing(Bench bench, Plane plane, boolean region) {
    this.bench = bench;
    this.plane = plane;
    this.region = region;
  }

  @Override
  public void press(Vec3 point, Viewport view) {
    corner = Optional.of(point);
  }

  @Override
  public void release(Vec3 point) {
    Box flat = spanned(point);
    corner = Optional.empty();
    boolean dragged = Math.min(flat.size(plane.across()), flat.size(plane.down())) > 1;
    if (region) {
      Gesture.commit(
          bench, old -> old.withRegion(dragged ? deep(flat, old.region()) : plane.grid().bounds()));
    } else if (dragged) {
      Vec3 spacing = plane.grid().spacing();
      double side =
          Math.min(
              flat.size(plane.across()) * spacing.get(plane.across()),
              flat.size(plane.down()) * spacing.get(plane.down()));
      Figure block =
          Figure.block(deep(flat, flat.grow(axis -> (int) (side / 2 / spacing.get(axis)))));
      Gesture.commit(
          bench, old -> old.withStart(block.on(old.start(), bench.pen.object.get()), old.curves()));
    }
  }

  @Override
  public void paint(Lines lines, Optional<Vec3> mouse) {
    mouse
        .filter(_ -> corner.isPresent())
        .ifPresent(point -> lines.box(spanned(point), region ? Lines.REGION : Gesture.ink(bench)));
  }

  private Box spanned(Vec3 point) {
    return Figure.voxel(corner.orElse(point))
        .union(Figure.voxel(point))
        .intersect(plane.grid().bounds());
  }

  private Box deep(Box flat, Box depth) {
    return Box.of(
        axis -> (axis == plane.normal() ? depth : flat).start(axis),
        axis -> (axis == plane.normal() ? depth : flat).end(axis));
  }
}
