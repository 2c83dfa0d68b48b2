package org.isofront.workbench.viewer;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.swt.graphics.Color;
import org.isofront.image.Vec3;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Layer;
import org.isofront.workbench.bench.Tool;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.widgets.Paint;

/** What one tool does with the left button on one plane. Points are voxel indices. */
interface Gesture {
  static Gesture of(Tool tool, Bench bench, Plane plane) {
    return switch (tool) {
      case CURSOR -> pointing(bench, plane);
      case OBJECT, BACKGROUND, ERASER -> new Brush(bench, plane);
      case BUBBLE -> new Bubble(bench, plane);
      case POLYGON -> new Polygon(bench, plane);
      case BOX, REGION -> new Framing(bench, plane, tool == Tool.REGION);
    };
  }

  private static Gesture pointing(Bench bench, Plane plane) {
    return new Gesture() {
      @Override
      public void press(Vec3 point, Viewport view) {
        drag(point);
      }

      @Override
      public void drag(Vec3 point) {
        bench.look.point(plane.grid(), point);
      }
    };
  }

  /** Returns the colour of the object that is drawn. */
  static Color ink(Bench bench) {
    int label =
        bench.pen.tool.get() == Tool.BACKGROUND ? Marking.BACKGROUND : bench.pen.object.get();
    return Paint.colour(
        bench
            .open
            .get()
            .filter(_ -> bench.pen.tool.get() != Tool.ERASER)
            .map(open -> open.colour(label))
            .orElse(0xFFFFFF));
  }

  /** Adds to the marks as one step of undo, and makes sure that it can be seen. */
  static void commit(Bench bench, UnaryOperator<Marking> change) {
    bench.mark(change);
    bench.look.setVisible(Layer.SEEDS, true);
    bench.runs.afterStroke();
  }

  default void press(Vec3 point, Viewport view) {}

  default void drag(Vec3 point) {}

  default void release(Vec3 point) {}

  /** Ends a figure of several clicks. */
  default void finish(boolean closed) {}

  /** Shows the figure in the making. */
  default void paint(Lines lines, Optional<Vec3> mouse) {}
}
