package org.isofront.workbench.viewer;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.isofront.image.Box;
import org.isofront.image.Curve;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Layer;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.widgets.Paint;

/** Draws on a slice what is not made of voxels: curves, control points, guides and the region. */
record Lines(GC gc, Viewport view) {
  static final Color REGION = Paint.colour(0x4DE3C1);

  private static final Color GUIDE = Paint.colour(0x7FD4FF);
  private static final Color CONTROL = Paint.colour(0xFFFFFF);

  /** Control points that lie closer on the screen than this are thinned out. */
  private static final int LEAST_GAP = 7;

  void draw(Scenery scenery) {
    Marking marking = scenery.marking();
    if (marking.hasRegion()) {
      box(marking.region(), REGION);
    }
    if (scenery.shows(Layer.SEEDS)) {
      marking.curves().stream()
          .filter(curve -> !curve.closed())
          .forEach(curve -> curve(curve, CONTROL));
    }
    scenery
        .frame()
        .filter(_ -> scenery.shows(Layer.RESULT))
        .ifPresent(frame -> {
          gc.setAlpha(150);
          frame.guides().forEach(guide -> curve(guide, GUIDE));
          gc.setAlpha(255);
          frame.curves().forEach(curve -> curve(curve, CONTROL));
          dots(
              Stream.concat(
                      frame.curves().stream().flatMap(curve -> curve.points().stream()),
                      frame.meshes().stream()
                          .flatMap(mesh ->
                              IntStream.range(0, mesh.vertexCount()).mapToObj(mesh::vertex)))
                  .map(view.plane().grid()::voxel)
                  .filter(this::inSlice)
                  .toList());
        });
  }

  /** Outlines a box of voxels; faintly, if it does not reach the slice. */
  void box(Box box, Color colour) {
    int normal = view.plane().normal();
    Vec3 first = Vec3.of(axis -> box.start(axis) - 0.5);
    Vec3 last = Vec3.of(axis -> box.end(axis) - 0.5);
    gc.setForeground(colour);
    gc.setAlpha(view.slice() >= box.start(normal) && view.slice() < box.end(normal) ? 255 : 80);
    gc.setLineStyle(SWT.LINE_DASH);
    gc.drawRectangle(
        Math.min(x(first), x(last)),
        Math.min(y(first), y(last)),
        Math.abs(x(last) - x(first)),
        Math.abs(y(last) - y(first)));
    gc.setLineStyle(SWT.LINE_SOLID);
    gc.setAlpha(255);
  }

  /** Draws a circle whose radius is in the grid's unit. */
  void circle(Vec3 centre, double radius, Color colour) {
    int points = Math.max(2, (int) Math.round(radius * view.scale()));
    gc.setForeground(colour);
    gc.drawOval(x(centre) - points, y(centre) - points, 2 * points, 2 * points);
  }

  /** Joins points that are given in voxel indices. */
  void path(List<Vec3> points, Color colour) {
    gc.setForeground(colour);
    gc.drawPolyline(
        points.stream().flatMapToInt(point -> IntStream.of(x(point), y(point))).toArray());
  }

  void dots(List<Vec3> points) {
    Set<Point> taken = new HashSet<>();
    gc.setBackground(CONTROL);
    for (Vec3 point : points) {
      if (taken.add(new Point(x(point) / LEAST_GAP, y(point) / LEAST_GAP))) {
        gc.fillOval(x(point) - 2, y(point) - 2, 4, 4);
      }
    }
  }

  /** A curve is drawn in the slices that it keeps to. */
  private void curve(Curve curve, Color colour) {
    List<Vec3> points =
        Stream.concat(
                curve.points().stream(), curve.points().stream().limit(curve.closed() ? 1 : 0))
            .map(view.plane().grid()::voxel)
            .toList();
    DoubleSummaryStatistics depths =
        points.stream().mapToDouble(point -> point.get(view.plane().normal())).summaryStatistics();
    boolean flat =
        depths.getMax() - depths.getMin() < 0.25 * view.plane().grid().size(view.plane().normal());
    if (flat && depths.getMin() < view.slice() + 0.5 && depths.getMax() >= view.slice() - 0.5) {
      path(points, colour);
    }
  }

  private boolean inSlice(Vec3 point) {
    return Math.abs(point.get(view.plane().normal()) - view.slice()) <= 0.5;
  }

  private int x(Vec3 point) {
    return (int) Math.round(view.x(point));
  }

  private int y(Vec3 point) {
    return (int) Math.round(view.y(point));
  }
}
