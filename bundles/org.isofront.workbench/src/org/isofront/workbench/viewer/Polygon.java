package org.isofront.workbench.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.isofront.image.Curve;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Figure;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Bench;

/** Collects the corners of a first outline in one slice. */
final class Polygon implements Gesture {
  /** A click within this many points of a corner means that corner. */
  private static final double REACH = 6;

  private final Bench bench;
  private final Plane plane;
  private final List<Vec3> corners = new ArrayList<>();

  Polygon(Bench bench, Plane plane) {
    this.bench = bench;
    this.plane = plane;
  }

  @Override
  public void press(Vec3 point, Viewport view) {
    corners.removeIf(corner -> corner.get(plane.normal()) != view.slice());
    Predicate<Vec3> hit =
        corner ->
            Math.hypot(view.x(corner) - view.x(point), view.y(corner) - view.y(point)) < REACH;
    if (corners.size() > 2 && hit.test(corners.getFirst())) {
      finish(true);
    } else if (corners.isEmpty() || !hit.test(corners.getLast())) {
      corners.add(point);
    }
  }

  @Override
  public void finish(boolean closed) {
    if (corners.size() < (closed ? 3 : 2)) {
      return;
    }
    Figure inside = Figure.polygon(plane, List.copyOf(corners));
    Curve curve = new Curve(corners.stream().map(plane.grid()::world).toList(), closed);
    corners.clear();
    Gesture.commit(
        bench,
        old ->
            old.withStart(
                closed ? inside.on(old.start(), bench.pen.object.get()) : old.start(),
                Stream.concat(old.curves().stream(), Stream.of(curve)).toList()));
  }

  @Override
  public void paint(Lines lines, Optional<Vec3> mouse) {
    lines.path(Stream.concat(corners.stream(), mouse.stream()).toList(), Gesture.ink(bench));
    lines.dots(corners);
  }
}
