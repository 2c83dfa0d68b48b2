package org.isofront.workbench.viewer;

import java.util.Optional;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Notice;
import org.isofront.workbench.widgets.Icons;
import org.isofront.workbench.widgets.Widgets;

/** The strip above the image that shows a {@link Notice} until it is dismissed or outdated. */
final class Banner {
  private Banner() {}

  static void build(Composite parent, Bench bench) {
    Composite strip = Widgets.wide(Widgets.role(new Composite(parent, SWT.NONE), "banner"));
    GridLayoutFactory.fillDefaults().numColumns(3).margins(10, 4).spacing(10, 0).applyTo(strip);
    Label icon = new Label(strip, SWT.NONE);
    Label text = Widgets.paragraph(strip, "", "");
    Widgets.item(
        new ToolBar(strip, SWT.FLAT),
        "close",
        "",
        "Dismiss",
        () -> bench.notice.set(Optional.empty()));
    bench.watch(
        strip,
        bench.notice,
        notice -> {
          icon.setImage(
              Icons.image(notice.filter(Notice::problem).isPresent() ? "problem" : "info"));
          text.setText(Widgets.literal(notice.map(Notice::text).orElse("")));
          Widgets.show(strip, notice.isPresent());
          parent.layout(true, true);
        });
  }
}
