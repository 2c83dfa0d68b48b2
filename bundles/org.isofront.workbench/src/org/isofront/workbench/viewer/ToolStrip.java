package org.isofront.workbench.viewer;

import java.util.List;
import java.util.NavigableSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Look;
import org.isofront.workbench.bench.Pen;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.widgets.Widgets;

/** The row above the tiles: which object is drawn and how, and which tiles are shown. */
final class ToolStrip {
  private ToolStrip() {}

  static void build(Composite parent, Bench bench) {
    Composite strip = Widgets.wide(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults().numColumns(7).margins(6, 2).spacing(8, 0).applyTo(strip);
    objects(strip, bench);
    Widgets.label(strip, "Brush", "muted");
    Pen pen = bench.pen;
    org.isofront.workbench.widgets.Slider width =
        new org.isofront.workbench.widgets.Slider(
            strip, share -> pen.width.set((int) Math.round(Math.pow(Pen.WIDEST, share))));
    width.setToolTipText("The width of the brushes and the eraser ( [ and ] )");
    Label pixels = Widgets.label(strip, "200 px", "");
    GridDataFactory.swtDefaults()
        .hint(pixels.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, SWT.DEFAULT)
        .applyTo(pixels);
    bench.watch(
        strip,
        pen.width,
        value -> {
          width.setPosition(Math.log(value) / Math.log(Pen.WIDEST));
          pixels.setText(value + " px");
        });
    Button live =
        Widgets.button(
            strip, SWT.CHECK, "Run after each stroke", box -> pen.live.set(box.getSelection()));
    bench.watch(live, pen.live, live::setSelection);
    Widgets.wide(new Label(strip, SWT.NONE));
    arrangements(strip, bench);
  }

  private static void objects(Composite strip, Bench bench) {
    ToolBar bar = new ToolBar(strip, SWT.FLAT | SWT.RIGHT);
    ToolItem chooser = new ToolItem(bar, SWT.DROP_DOWN);
    chooser.setToolTipText("The object that is drawn (1 to 9)");
    ResourceManager images = new LocalResourceManager(JFaceResources.getResources(), bar);
    IntFunction<org.eclipse.swt.graphics.Image> swatch =
        label -> images.get(new Swatch(bench.open.get().map(open -> open.colour(label)).orElse(0)));
    IntFunction<String> name =
        label -> Widgets.literal(bench.open.get().map(open -> open.name(label)).orElse(""));
    Menu menu = new Menu(bar);
    chooser.addListener(
        SWT.Selection,
        _ -> {
          Stream.of(menu.getItems()).forEach(MenuItem::dispose);
          NavigableSet<Integer> labels = bench.objects();
          bench
              .open
              .get()
              .flatMap(OpenCase::truth)
              .ifPresent(truth -> truth.counts().keySet().stream().limit(20).forEach(labels::add));
          labels.add(bench.pen.object.get());
          int fresh =
              IntStream.iterate(1, label -> label + 1)
                  .filter(label -> !labels.contains(label))
                  .findFirst()
                  .orElseThrow();
          for (int label : Stream.concat(labels.stream(), Stream.of(fresh)).toList()) {
            MenuItem item = new MenuItem(menu, SWT.PUSH);
            item.setText(label == fresh ? "New object" : name.apply(label));
            item.setImage(swatch.apply(label));
            item.addListener(SWT.Selection, _ -> bench.pen.object.set(label));
          }
          menu.setLocation(bar.toDisplay(0, bar.getSize().y));
          menu.setVisible(true);
        });
    bench.watch(
        bar,
        () -> List.of(bench.pen.object.get(), bench.open.get()),
        _ -> {
          chooser.setImage(swatch.apply(bench.pen.object.get()));
          chooser.setText(name.apply(bench.pen.object.get()));
          bar.requestLayout();
        });
  }

  private static void arrangements(Composite strip, Bench bench) {
    ToolBar bar = new ToolBar(strip, SWT.FLAT | SWT.RIGHT);
    GridDataFactory.swtDefaults().applyTo(bar);
    for (int tile : new int[] {Look.ALL, 0, 1, 2, Look.SURFACE}) {
      ToolItem item = new ToolItem(bar, SWT.RADIO);
      item.addListener(
          SWT.Selection, _ -> bench.look.tile.update(old -> item.getSelection() ? tile : old));
      bench.watch(item, () -> Tiles.arrangement(bench) == tile, item::setSelection);
      bench.watch(item, () -> tile != Look.ALL || bench.shown().size() < 2, item::setEnabled);
      bench.watch(
          item,
          () ->
              bench
                  .open
                  .get()
                  .filter(OpenCase::isVolume)
                  .map(open ->
                      tile < Look.SURFACE
                          ? open.planes().get(tile).name()
                          : tile == Look.ALL ? "All" : "3D"),
          name -> {
            item.setText(name.orElse(""));
            Widgets.show(bar, name.isPresent());
          });
    }
  }
}
