package org.isofront.workbench.viewer;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.isofront.pipeline.report.Picture;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.files.Opening;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Widgets;

/** The view in the middle: the welcome until a case is open, and then its tiles. */
public final class Viewer {
  public static final String ID = "org.isofront.workbench.viewer";

  private Viewer() {}

  /** The part that the workbench makes. */
  public static final class View extends BenchView {
    public View() {
      super(Viewer::build);
    }
  }

  private static void build(Composite parent, Bench bench) {
    Banner.build(parent, bench);
    Composite pages = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(pages);
    StackLayout stack = new StackLayout();
    pages.setLayout(stack);
    Composite welcome = Welcome.build(pages, bench);
    Composite waiting = Widgets.grid(pages, 1);
    GridDataFactory.swtDefaults()
        .align(SWT.CENTER, SWT.CENTER)
        .grab(true, true)
        .applyTo(Widgets.label(waiting, "Opening…", "muted"));
    Composite scan = new Composite(pages, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(scan);
    ToolStrip.build(scan, bench);
    Tiles tiles = new Tiles(scan, bench);
    ReadOut.build(parent, bench, tiles.hover());
    bench.maps.serve(parent);
    Widgets.onDrop(pages, new Opening(bench)::drop);
    bench.watch(
        pages,
        () ->
            bench.open.get().isPresent()
                ? scan
                : bench.tasks.latest().filter(task -> task.startsWith("Opening")).isPresent()
                    ? waiting
                    : welcome,
        page -> {
          stack.topControl = page;
          pages.layout();
        });
  }

  /** Returns what the tiles show, at twice their size. */
  public static Picture picture() {
    BenchView.reveal(ID);
    return Tiles.present().picture();
  }
}
