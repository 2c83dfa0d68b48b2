package org.isofront.workbench.viewer;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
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
    GridLayoutFactory.fillDefaults().numColumns(4).margins(10, 4).spacing(10, 0).applyTo(strip);
    Label icon = new Label(strip, SWT.NONE);
    Label text = Widgets.paragraph(strip, "", "");
    Button remedy =
        Widgets.button(
            strip,
            SWT.PUSH,
            "",
            _ ->
                bench
                    .notice
                    .get()
                    .flatMap(Notice::remedy)
                    .ifPresent(cure -> {
                      bench.notice.set(Optional.empty());
                      cure.action().run();
                    }));
    GridDataFactory.swtDefaults().applyTo(remedy);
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
          remedy.setText(notice.flatMap(Notice::remedy).map(Notice.Remedy::title).orElse(""));
          Widgets.show(remedy, !remedy.getText().isEmpty());
          Widgets.show(strip, notice.isPresent());
          parent.layout(true, true);
        });
  }
}
