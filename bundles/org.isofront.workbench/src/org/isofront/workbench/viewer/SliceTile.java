package org.isofront.workbench.viewer;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.isofront.image.Vec3;
import org.isofront.pipeline.report.Picture;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Look;
import org.isofront.workbench.bench.Value;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.widgets.Paint;

/** One plane through the cursor. */
final class SliceTile extends Tile {
  private static final double FILL = 0.98;
  private static final int CURSOR_GAP = 7;
  private static final Color CURSOR = Paint.colour(0x5AC8FF);

  private final Plane plane;
  private final SliceInput input;

  SliceTile(Composite parent, Bench bench, int slot, Plane plane, Value<Optional<Vec3>> hover) {
    super(parent, bench, slot);
    this.plane = plane;
    setData((Supplier<Viewport>) this::viewport);
    input = new SliceInput(this, bench, hover);
    Look look = bench.look;
    bench.watch(
        this,
        () ->
            List.of(
                scenery(),
                look.cursor.get(),
                look.centre.get(),
                look.zoom.get(),
                bench.pen.tool.get(),
                bench.pen.width.get()),
        _ -> redraw());
  }

  /** Returns the present view. Planes that are shown together share their scale. */
  Viewport viewport() {
    Point size = getSize();
    List<Plane> together =
        Tiles.arrangement(bench) == Look.ALL
            ? bench.open.get().map(OpenCase::planes).orElse(List.of(plane))
            : List.of(plane);
    double fit =
        together.stream()
            .mapToDouble(
                any -> Math.min(size.x / any.extent(any.across()), size.y / any.extent(any.down())))
            .min()
            .orElseThrow();
    return new Viewport(
        plane,
        (int) bench.look.cursor.get().get(plane.normal()),
        bench.look.centre.get(),
        FILL * fit * bench.look.zoom.get(),
        size.x,
        size.y);
  }

  @Override
  Optional<Scenery> scenery() {
    return super.scenery().filter(scenery -> scenery.open().grid().equals(plane.grid()));
  }

  @Override
  Object pictureKey(Scenery scenery) {
    return List.of(scenery, viewport());
  }

  @Override
  Picture picture(Scenery scenery, double pixelsPerPoint) {
    return scenery.paint(viewport(), pixelsPerPoint);
  }

  @Override
  void annotate(GC gc, Scenery scenery) {
    Viewport view = viewport();
    new Lines(gc, view).draw(scenery);
    List<String> sides = plane.sides();
    double[] anchors = {0, 0.5, 1, 0.5, 0.5, 0, 0.5, 1};
    for (int side = 0; side < sides.size(); side++) {
      write(gc, sides.get(side), SIDES, anchors[2 * side], anchors[2 * side + 1]);
    }
    if (scenery.open().isVolume()) {
      write(gc, plane.name() + "  " + view.slice(), WRITING, 1, 0);
    }
    Legend legend = new Legend(this, gc);
    legend.ruler(view);
    if (Tiles.arrangement(bench) != Look.ALL || plane.equals(scenery.open().planes().getFirst())) {
      legend.draw(scenery);
    }
  }

  @Override
  void assist(GC gc, Scenery scenery) {
    Viewport view = viewport();
    if (scenery.open().isVolume() || bench.shown().size() > 1) {
      int x = (int) view.x(bench.look.cursor.get());
      int y = (int) view.y(bench.look.cursor.get());
      gc.setForeground(CURSOR);
      gc.setAlpha(110);
      gc.drawLine(0, y, x - CURSOR_GAP, y);
      gc.drawLine(x + CURSOR_GAP, y, view.width(), y);
      gc.drawLine(x, 0, x, y - CURSOR_GAP);
      gc.drawLine(x, y + CURSOR_GAP, x, view.height());
      gc.setAlpha(255);
    }
    input.paint(gc, view);
  }
}
