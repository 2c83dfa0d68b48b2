package org.isofront.workbench.viewer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.isofront.image.Mat3;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Contrast;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Tool;
import org.isofront.workbench.bench.Value;

/**
 * The mouse and the keys on a slice: moving about is done here, and drawing by a {@link Gesture}.
 */
final class SliceInput {
  private static final double ZOOM_STEP = 1.2;
  private static final double CONTRAST_DRAG = 300;
  private static final Map<Integer, Integer> SLICE_KEYS =
      Map.of(SWT.ARROW_UP, 1, SWT.ARROW_DOWN, -1, SWT.PAGE_UP, 10, SWT.PAGE_DOWN, -10);

  private final SliceTile tile;
  private final Bench bench;
  private final Value<Optional<Vec3>> hover;
  private Gesture gesture = new Gesture() {};
  private Optional<Point> mouse = Optional.empty();
  private Drag drag = Drag.NONE;

  private enum Drag {
    NONE,
    TOOL,
    PAN,
    CONTRAST
  }

  SliceInput(SliceTile tile, Bench bench, Value<Optional<Vec3>> hover) {
    this.tile = tile;
    this.bench = bench;
    this.hover = hover;
    tile.addListener(SWT.MouseDown, this::press);
    tile.addListener(SWT.MouseMove, this::move);
    tile.addListener(SWT.MouseUp, this::release);
    tile.addListener(SWT.MouseDoubleClick, _ -> gesture.finish(true));
    tile.addListener(SWT.MouseVerticalWheel, this::wheel);
    tile.addListener(SWT.KeyDown, this::key);
    tile.addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    tile.addListener(
        SWT.MouseExit,
        _ -> {
          mouse = Optional.empty();
          hover.set(Optional.empty());
          tile.redraw();
        });
    bench.watch(tile, () -> List.of(bench.pen.tool.get(), bench.open.get()), _ -> takeTool());
  }

  void paint(GC gc, Viewport view) {
    gesture.paint(new Lines(gc, view), mouse.map(at -> view.voxel(at.x + 0.5, at.y + 0.5)));
  }

  private void takeTool() {
    Tool tool = bench.pen.tool.get();
    gesture = Gesture.of(tool, bench, tile.viewport().plane());
    tile.setCursor(
        tile.getDisplay()
            .getSystemCursor(tool == Tool.CURSOR ? SWT.CURSOR_ARROW : SWT.CURSOR_CROSS));
    tile.redraw();
  }

  private Vec3 voxel(Event event) {
    return tile.viewport().voxel(event.x + 0.5, event.y + 0.5);
  }

  private void press(Event event) {
    tile.forceFocus();
    mouse = Optional.of(new Point(event.x, event.y));
    if (drag == Drag.NONE) {
      drag =
          event.button == 3
              ? Drag.CONTRAST
              : event.button == 1 && (event.stateMask & SWT.SHIFT) == 0 ? Drag.TOOL : Drag.PAN;
      if (drag == Drag.TOOL) {
        gesture.press(voxel(event), tile.viewport());
      }
    }
  }

  private void move(Event event) {
    Point from = mouse.orElse(new Point(event.x, event.y));
    mouse = Optional.of(new Point(event.x, event.y));
    Viewport view = tile.viewport();
    switch (drag) {
      case TOOL -> gesture.drag(voxel(event));
      case PAN ->
          bench.look.centre.update(
              old -> old.plus(view.voxel(from.x, from.y).minus(view.voxel(event.x, event.y))));
      case CONTRAST -> {
        Contrast old = bench.look.contrast();
        bench.look.setContrast(
            Contrast.around(
                old.level() + old.window() * (event.y - from.y) / CONTRAST_DRAG,
                old.window() * Math.exp((event.x - from.x) / CONTRAST_DRAG)));
      }
      case NONE -> {}
    }
    hover.set(Optional.of(voxel(event)));
    if (bench.pen.tool.get() != Tool.CURSOR) {
      tile.redraw();
    }
  }

  private void release(Event event) {
    if (drag == Drag.TOOL) {
      gesture.release(voxel(event));
      tile.redraw();
    }
    drag = Drag.NONE;
  }

  private void wheel(Event event) {
    if ((event.stateMask & SWT.MOD1) != 0 || tile.viewport().plane().grid().nz() == 1) {
      bench.look.zoomAbout(voxel(event), Math.pow(ZOOM_STEP, Integer.signum(event.count)));
    } else {
      scroll(Integer.signum(event.count));
      hover.set(Optional.of(voxel(event)));
    }
  }

  private void key(Event event) {
    if (event.character == SWT.CR) {
      gesture.finish((event.stateMask & SWT.SHIFT) == 0);
    } else if (event.character == SWT.ESC) {
      takeTool();
    }
    scroll(SLICE_KEYS.getOrDefault(event.keyCode, 0));
    tile.redraw();
  }

  private void scroll(int slices) {
    Plane plane = tile.viewport().plane();
    bench.look.point(
        plane.grid(),
        bench.look.cursor.get().plus(Mat3.IDENTITY.column(plane.normal()).times(slices)));
  }
}
