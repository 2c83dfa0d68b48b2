package org.isofront.workbench.experiments;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.isofront.experiment.report.Comparison;
import org.isofront.experiment.report.Figures;
import org.isofront.workbench.bench.Tasks;
import org.isofront.workbench.widgets.Theme;
import org.isofront.workbench.widgets.Widgets;

/** The report's own figures, on white as a paper has them, redrawn as the runs end. */
final class Charts {
  /** Pixels per point, so that they are sharp on any screen. */
  private static final int DENSITY = 2;

  private static final int PADDING = 8;
  private static final Pattern SIZE = Pattern.compile("(width|height)=\"(\\d+)\"(?=[^<>]*viewBox)");

  private final Composite panel;
  private final Composite sheet;

  Charts(Composite parent, Session session) {
    panel = Widgets.grid(parent, 1);
    Results.picker(panel, session);
    sheet = Widgets.scrolling(panel, 1);
    RowLayout layout = new RowLayout();
    layout.spacing = PADDING;
    sheet.setLayout(layout);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(sheet.getParent());
    Tasks.Lane drawing = session.bench.tasks.lane("Drawing the charts");
    session.bench.watch(
        sheet,
        () -> List.of(session.results.get(), session.quantity.get(), session.page.get()),
        _ -> {
          if (session.page.get() == Session.Page.CHARTS) {
            drawing.run(
                () -> draw(session.results.get().comparisons, session.quantity.get()), this::show);
          }
        });
  }

  Composite panel() {
    return panel;
  }

  private static Map<String, List<ImageData>> draw(List<Comparison> comparisons, String quantity) {
    Map<String, List<ImageData>> pictures = new LinkedHashMap<>();
    comparisons.forEach(comparison ->
        pictures.put(
            comparison.title(),
            Figures.of(comparison, Results.quantity(comparison, quantity)).stream()
                .map(Charts::pixels)
                .toList()));
    return pictures;
  }

  private static ImageData pixels(String svg) {
    String larger =
        SIZE.matcher(svg)
            .replaceAll(
                size -> size.group(1) + "=\"" + DENSITY * Integer.parseInt(size.group(2)) + "\"");
    return new ImageData(new ByteArrayInputStream(larger.getBytes(StandardCharsets.UTF_8)));
  }

  private void show(Map<String, List<ImageData>> pictures) {
    if (!sheet.isDisposed()) {
      Widgets.clear(sheet);
      pictures.forEach((title, own) -> own.forEach(pixels -> card(title, pixels)));
      Widgets.reflow(sheet);
    }
  }

  private void card(String title, ImageData pixels) {
    Image image = new Image(sheet.getDisplay(), pixels);
    int width = pixels.width / DENSITY;
    int height = pixels.height / DENSITY;
    int top = 3 * PADDING + 4;
    Canvas card = new Canvas(sheet, SWT.DOUBLE_BUFFERED);
    card.setLayoutData(new RowData(width + 2 * PADDING, height + top + PADDING));
    card.addListener(SWT.Dispose, _ -> image.dispose());
    card.addListener(
        SWT.Paint,
        event -> {
          event.gc.setBackground(Theme.LIGHT.card);
          event.gc.fillRectangle(card.getClientArea());
          event.gc.setForeground(Theme.LIGHT.muted);
          event.gc.drawString(title, PADDING, PADDING, true);
          event.gc.setInterpolation(SWT.HIGH);
          event.gc.drawImage(image, 0, 0, pixels.width, pixels.height, PADDING, top, width, height);
        });
  }
}
