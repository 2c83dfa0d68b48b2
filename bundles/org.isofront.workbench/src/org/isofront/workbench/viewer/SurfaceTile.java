package org.isofront.workbench.viewer;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.Vec3;
import org.isofront.pipeline.report.Picture;
import org.isofront.pipeline.view.Camera;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.Solid;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.pipeline.view.SurfacePainter;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Look;
import org.isofront.workbench.bench.Tasks;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Frame;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.widgets.Paint;
import org.isofront.workbench.widgets.Theme;

/**
 * The shaded surface of a result, which the mouse turns. It is built and painted in the background.
 */
final class SurfaceTile extends Tile {
  private static final double DRAG_PER_RADIAN = 120;
  private static final int AXIS_LENGTH = 24;

  private final Tasks.Lane builder;
  private final Tasks.Lane painter;
  private Optional<Model> model = Optional.empty();
  private Optional<Picture> painted = Optional.empty();
  private Point mouse = new Point(0, 0);

  /** Surfaces, and the block of the image that the picture frames. */
  private record Model(List<Solid> solids, Grid scene, IntUnaryOperator colours) {
    Picture paint(Camera camera, Point size, double pixelsPerPoint) {
      return new SurfacePainter(
              camera,
              scene,
              (int) Math.round(size.x * pixelsPerPoint),
              (int) Math.round(size.y * pixelsPerPoint),
              Scenery.BACKDROP)
          .paint(solids, colours);
    }
  }

  SurfaceTile(Composite parent, Bench bench, int slot) {
    super(parent, bench, slot);
    builder = bench.tasks.lane("Building the surface");
    painter = bench.tasks.lane("Painting the surface");
    addListener(SWT.Resize, _ -> repaint());
    addListener(SWT.MouseDown, event -> mouse = new Point(event.x, event.y));
    addListener(SWT.MouseMove, this::turn);
    addListener(
        SWT.MouseVerticalWheel,
        event ->
            bench.look.camera.update(old ->
                new Camera(
                    old.turn(),
                    old.tilt(),
                    old.zoom() * Math.pow(1.15, Integer.signum(event.count)))));
    bench.watch(this, () -> scenery().flatMap(Scenery::frame).map(Frame::labels), this::build);
    bench.watch(this, bench.look.camera, _ -> repaint());
  }

  private void turn(Event event) {
    if ((event.stateMask & SWT.BUTTON1) != 0) {
      Point from = mouse;
      bench.look.camera.update(old ->
          new Camera(
              old.turn() - (event.x - from.x) / DRAG_PER_RADIAN,
              old.tilt() + (event.y - from.y) / DRAG_PER_RADIAN,
              old.zoom()));
    }
    mouse = new Point(event.x, event.y);
  }

  /** The frame holds all picked results, so that compared ones and a replay keep their scale. */
  private void build(Optional<SparseLabels> shown) {
    List<SparseLabels> framed =
        Stream.concat(shown.stream(), bench.shown().stream().map(Finding::labels)).toList();
    Optional<OpenCase> open = bench.open.get();
    builder.run(
        () ->
            shown
                .filter(labels -> !labels.isEmpty())
                .map(labels ->
                    new Model(
                        Solid.of(labels),
                        labels
                            .grid()
                            .crop(
                                framed.stream()
                                    .map(SparseLabels::bounds)
                                    .reduce(Box.EMPTY, Box::union)),
                        open.orElseThrow()::colour)),
        built -> {
          model = built;
          repaint();
        });
  }

  private void repaint() {
    if (isDisposed() || getSize().x == 0 || getSize().y == 0) {
      return;
    }
    Optional<Model> shown = model;
    Camera camera = bench.look.camera.get();
    Point size = getSize();
    double scale = Paint.scale(this);
    painter.run(
        () -> shown.map(surfaces -> surfaces.paint(camera, size, scale)),
        picture -> {
          painted = picture;
          if (!isDisposed()) {
            redraw();
          }
        });
  }

  @Override
  Object pictureKey(Scenery scenery) {
    return painted;
  }

  @Override
  Picture picture(Scenery scenery, double pixelsPerPoint) {
    int width = (int) Math.round(getSize().x * pixelsPerPoint);
    int height = (int) Math.round(getSize().y * pixelsPerPoint);
    int[] rgb = new int[width * height];
    Arrays.fill(rgb, Scenery.BACKDROP);
    painted.ifPresent(latest ->
        Arrays.setAll(
            rgb,
            i ->
                latest
                    .rgb()[
                    i / width * latest.height() / height * latest.width()
                        + i % width * latest.width() / width]));
    return new Picture(width, height, rgb);
  }

  @Override
  void print(GC gc, int zoom) {
    Optional<Picture> onScreen = painted;
    painted = model.map(surfaces -> surfaces.paint(bench.look.camera.get(), getSize(), zoom));
    super.print(gc, zoom);
    painted = onScreen;
  }

  @Override
  void annotate(GC gc, Scenery scenery) {
    if (Tiles.arrangement(bench) != Look.ALL) {
      new Legend(this, gc).caption(scenery);
    }
    write(gc, "3D", WRITING, 1, 0);
    String names = Plane.isAnatomical(scenery.open().grid()) ? "LPS" : "xyz";
    int x = MARGIN + AXIS_LENGTH + 10;
    int y = getSize().y - x;
    for (int axis = 0; axis < 3 && painted.isPresent(); axis++) {
      Vec3 tip = bench.look.camera.get().see(Mat3.IDENTITY.column(axis)).times(AXIS_LENGTH);
      String name = names.substring(axis, axis + 1);
      Vec3 beyond = tip.plus(new Vec3(tip.x(), tip.y(), 0).unit().times(9));
      Point extent = gc.stringExtent(name);
      gc.setForeground(SIDES);
      gc.drawLine(x, y, x + (int) tip.x(), y + (int) tip.y());
      gc.drawString(
          name, x + (int) beyond.x() - extent.x / 2, y + (int) beyond.y() - extent.y / 2, true);
    }
  }

  @Override
  void assist(GC gc, Scenery scenery) {
    if (painted.isEmpty()) {
      write(gc, "The surface of a result appears here", Theme.DARK.muted, 0.5, 0.5);
    }
  }
}
