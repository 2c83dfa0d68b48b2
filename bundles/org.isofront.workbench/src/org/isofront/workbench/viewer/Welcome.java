package org.isofront.workbench.viewer;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.isofront.pipeline.samples.SampleScans;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.files.Opening;
import org.isofront.workbench.files.Recent;
import org.isofront.workbench.widgets.Icons;
import org.isofront.workbench.widgets.Widgets;

/** What the viewer shows while no case is open. */
final class Welcome {
  private Welcome() {}

  static Composite build(Composite parent, Bench bench) {
    Opening opening = new Opening(bench);
    Composite page = Widgets.grid(parent, 1);
    Composite column = Widgets.grid(page, 1);
    GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).grab(true, true).applyTo(column);
    Composite name = centred(Widgets.grid(column, 2));
    new Label(name, SWT.NONE).setImage(Icons.image("logo"));
    Widgets.label(name, "Isofront", "title");
    centred(
        Widgets.label(
            column,
            "Open a sample, which comes with seeds and a pipeline. Then press Run.",
            "muted"));
    Composite samples = spaced(Widgets.grid(column, SampleScans.values().length));
    for (SampleScans kind : SampleScans.values()) {
      SampleCard.build(samples, bench, kind, () -> opening.sample(kind));
    }
    Composite own = spaced(Widgets.grid(column, 3));
    Widgets.button(own, SWT.PUSH, "Open a scan…", _ -> opening.chooseImages());
    Widgets.button(own, SWT.PUSH, "Open a folder…", _ -> opening.chooseFolder());
    Widgets.button(own, SWT.PUSH, "Open a study…", _ -> opening.chooseStudy());
    centred(Widgets.label(column, "or drop files or a folder here", "muted"));
    Composite recent = spaced(Widgets.grid(column, 1));
    bench.watch(
        recent,
        Recent::list,
        items -> {
          Widgets.clear(recent);
          items.stream()
              .limit(3)
              .forEach(paths -> link(recent, Recent.title(paths), () -> opening.open(paths)));
          page.layout(true, true);
        });
    return page;
  }

  private static void link(Composite parent, String text, Runnable action) {
    Label link = centred(Widgets.label(parent, text, "link"));
    link.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    link.addListener(SWT.MouseUp, _ -> action.run());
  }

  private static <C extends Control> C centred(C control) {
    GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).grab(true, false).applyTo(control);
    return control;
  }

  private static Composite spaced(Composite panel) {
    ((GridData) centred(panel).getLayoutData()).verticalIndent = 12;
    return panel;
  }
}
