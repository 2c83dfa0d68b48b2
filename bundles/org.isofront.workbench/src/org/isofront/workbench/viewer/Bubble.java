package org.isofront.workbench.viewer;

import java.util.Optional;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Figure;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Bench;

/**
 * Places a ball as a first shape. Its core becomes a seed, so that a pipeline can learn from it.
 */
final class Bubble implements Gesture {
  /** The radius of a bubble that is only clicked, in voxels. */
  private static final double LEAST_RADIUS = 3;

  private final Bench bench;
  private final Plane plane;
  private Optional<Vec3> centre = Optional.empty();

  Bubble(Bench bench, Plane plane) {
    this.bench = bench;
    this.plane = plane;
  }

  @Override
  public void press(Vec3 point, Viewport view) {
    centre = Optional.of(Vec3.of(Figure.voxel(point)::start));
  }

  @Override
  public void release(Vec3 point) {
    int object = bench.pen.object.get();
    centre.ifPresent(middle -> {
      double radius = radius(middle, point);
      Gesture.commit(
          bench,
          old ->
              old.withStart(
                      Figure.ball(plane.grid(), middle, radius).on(old.start(), object),
                      old.curves())
                  .withSeeds(
                      Figure.stroke(plane, middle, middle, radius / 2).on(old.seeds(), object)));
    });
    centre = Optional.empty();
  }

  @Override
  public void paint(Lines lines, Optional<Vec3> mouse) {
    mouse.ifPresent(point ->
        lines.circle(
            centre.orElse(point), radius(centre.orElse(point), point), Gesture.ink(bench)));
  }

  private double radius(Vec3 middle, Vec3 edge) {
    Grid grid = plane.grid();
    return Math.max(
        LEAST_RADIUS * grid.finestSpacing(), grid.world(edge).minus(grid.world(middle)).length());
  }
}
