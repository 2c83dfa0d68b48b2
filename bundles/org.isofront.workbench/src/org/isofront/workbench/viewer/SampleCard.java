package org.isofront.workbench.viewer;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.isofront.pipeline.report.LabelColours;
import org.isofront.pipeline.samples.SampleScans;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.SlicePainter;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.pipeline.view.Tint;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Tasks;
import org.isofront.workbench.files.SampleFiles;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.widgets.Paint;
import org.isofront.workbench.widgets.Widgets;

/** A button that shows a slice of a sample scan. */
final class SampleCard {
  private static final int SIDE = 168;

  private SampleCard() {}

  static void build(Composite parent, Bench bench, SampleScans kind, Runnable open) {
    Composite card = Widgets.grid(parent, 1);
    Label preview = new Label(card, SWT.CENTER);
    GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).hint(SIDE, SIDE).applyTo(preview);
    preview.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    preview.addListener(SWT.MouseUp, _ -> open.run());
    Button button = Widgets.button(card, SWT.PUSH, "Sample " + kind.id(), _ -> open.run());
    GridDataFactory.fillDefaults().applyTo(button);
    Tasks.Lane lane = bench.tasks.lane("Generating a sample");
    AtomicBoolean asked = new AtomicBoolean();
    preview.addListener(
        SWT.Paint,
        _ -> {
          if (bench.tasks.latest().isEmpty() && !asked.getAndSet(true)) {
            lane.run(
                () -> OpenCase.read(SampleFiles.subject(kind, 1, bench.files).files(), bench.files),
                sample -> show(preview, sample));
          }
        });
    bench.watch(preview, bench.tasks::latest, _ -> preview.redraw());
  }

  private static void show(Label preview, OpenCase sample) {
    if (preview.isDisposed()) {
      return;
    }
    Grid grid = sample.image().grid();
    Plane plane = Plane.of(grid).getFirst();
    SparseLabels truth = sample.truth().orElseThrow();
    Box object = truth.bounds();
    Viewport view =
        new Viewport(
            plane,
            object.start(plane.normal()) + object.size(plane.normal()) / 2,
            Vec3.of(axis -> (grid.size(axis) - 1) / 2.0),
            SIDE / Math.max(plane.extent(plane.across()), plane.extent(plane.down())),
            SIDE,
            SIDE);
    float[] values = sample.image().channel(0).values();
    List<Tint> tints = List.of(new Tint(truth::get, LabelColours::of, 0.3, Tint.Outline.SOLID));
    Image image =
        Paint.image(
            preview.getDisplay(),
            scale ->
                new SlicePainter(view.magnified(scale), 1)
                    .paint(List.of(values), sample.contrasts().getFirst(), tints, 0));
    preview.setImage(image);
    preview.addListener(SWT.Dispose, _ -> image.dispose());
  }
}
