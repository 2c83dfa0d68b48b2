package org.isofront.workbench.viewer;

import java.util.Optional;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Figure;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Layer;
import org.isofront.workbench.study.Work;

/** Paints or erases along the mouse's way. A stroke is one step of undo. */
final class Brush implements Gesture {
  private final Bench bench;
  private final Plane plane;
  private Vec3 last = Vec3.ZERO;

  Brush(Bench bench, Plane plane) {
    this.bench = bench;
    this.plane = plane;
  }

  @Override
  public void press(Vec3 point, Viewport view) {
    last = point;
    bench.change(Work::checkpoint);
    bench.look.setVisible(Layer.SEEDS, true);
    drag(point);
  }

  @Override
  public void drag(Vec3 point) {
    boolean sameSlice = point.get(plane.normal()) == last.get(plane.normal());
    Figure stroke = Figure.stroke(plane, sameSlice ? last : point, point, bench.pen.radius(plane));
    bench.change(work -> bench.pen.stroke(work, stroke));
    last = point;
  }

  @Override
  public void release(Vec3 point) {
    bench.runs.afterStroke();
  }

  @Override
  public void paint(Lines lines, Optional<Vec3> mouse) {
    mouse.ifPresent(point -> lines.circle(point, bench.pen.radius(plane), Gesture.ink(bench)));
  }
}
