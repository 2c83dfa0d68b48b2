package org.isofront.workbench.panels;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.isofront.api.format.Colours;
import org.isofront.image.Numbers;
import org.isofront.pipeline.view.Contrast;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Layer;
import org.isofront.workbench.bench.Look;
import org.isofront.workbench.widgets.BenchView;
import org.isofront.workbench.widgets.Slider;
import org.isofront.workbench.widgets.Widgets;

/** Chooses the channel, its contrast, and what lies over it. */
public final class DisplayView extends BenchView {
  public static final String ID = "org.isofront.workbench.display";

  public DisplayView() {
    super(DisplayView::build);
  }

  private static void build(Composite parent, Bench bench) {
    Composite form = Widgets.scrolling(parent, 2);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(form.getParent());
    GridLayoutFactory.fillDefaults().numColumns(2).margins(10, 8).spacing(8, 4).applyTo(form);
    Widgets.span(Widgets.wide(Widgets.label(form, "Image", "heading")), 2);
    channel(form, bench);
    contrast(
        form,
        bench,
        "Level",
        Contrast::level,
        (old, level) -> Contrast.around(level, old.window()));
    contrast(
        form,
        bench,
        "Window",
        Contrast::window,
        (old, window) -> window > 0 ? Contrast.around(old.level(), window) : old);
    new Label(form, SWT.NONE);
    Widgets.wide(
        Widgets.button(
            form,
            SWT.PUSH,
            "Automatic",
            _ -> bench.open.get().ifPresent(bench.look::autoContrast)));
    Label heading = Widgets.span(Widgets.wide(Widgets.label(form, "Overlays", "heading")), 2);
    ((GridData) heading.getLayoutData()).verticalIndent = 10;
    for (Layer layer : Layer.values()) {
      layer(form, bench, layer);
    }
    map(form, bench);
    bench.watch(
        form,
        () -> bench.open.get().isPresent(),
        open -> Stream.of(form.getChildren()).forEach(control -> control.setEnabled(open)));
  }

  private static void channel(Composite form, Bench bench) {
    Combo channels = Widgets.span(Widgets.wide(new Combo(form, SWT.READ_ONLY)), 2);
    channels.setToolTipText("The channel that is shown (C)");
    IntSupplier first =
        () ->
            bench.open.get().filter(open -> Colours.isColour(open.image())).isPresent()
                ? Look.COLOUR
                : 0;
    channels.addListener(
        SWT.Selection,
        _ -> bench.look.channel.set(channels.getSelectionIndex() + first.getAsInt()));
    bench.watch(
        channels,
        () -> List.of(bench.open.get(), bench.look.channel.get()),
        _ -> {
          Stream<String> names =
              bench.open.get().stream()
                  .flatMap(open ->
                      open.image().channels().stream()
                          .map(channel -> shortened(channel.name(), open.files().name())));
          channels.setItems(
              Stream.concat(Stream.of("colour").limit(-first.getAsInt()), names)
                  .toArray(String[]::new));
          channels.select(bench.look.channel.get() - first.getAsInt());
        });
  }

  /** The numbered files of a case differ only at their end, which a narrow list would cut off. */
  private static String shortened(String channel, String scan) {
    return channel.replaceFirst("^" + Pattern.quote(scan) + "_0{0,3}(\\d+)\\.\\S+$", "channel $1");
  }

  private static void contrast(
      Composite form,
      Bench bench,
      String name,
      ToDoubleFunction<Contrast> part,
      BiFunction<Contrast, Double, Contrast> change) {
    Widgets.label(form, name, "");
    Text field =
        Widgets.wide(
            Widgets.field(
                form,
                text -> {
                  if (text.strip().matches("[-+]?\\d{1,18}([.,]\\d*)?|[-+]?[.,]\\d+")) {
                    bench.look.setContrast(
                        change.apply(
                            bench.look.contrast(), Double.valueOf(text.strip().replace(',', '.'))));
                  } else {
                    bench.tell(
                        "The "
                            + name.toLowerCase(Locale.ROOT)
                            + " must be a number, not \""
                            + text
                            + "\".");
                  }
                }));
    field.setToolTipText("Dragging on the image with the right button changes this too");
    bench.watch(
        field,
        () ->
            bench
                .open
                .get()
                .map(_ -> Numbers.brief(part.applyAsDouble(bench.look.contrast())))
                .orElse(""),
        field::setText);
  }

  private static void layer(Composite form, Bench bench, Layer layer) {
    Look look = bench.look;
    Button visible =
        Widgets.button(
            form, SWT.CHECK, layer.title(), box -> look.setVisible(layer, box.getSelection()));
    Slider opacity =
        Widgets.wide(new Slider(form, share -> look.setBlend(layer, new Look.Blend(true, share))));
    opacity.setToolTipText("Opacity");
    bench.watch(
        opacity,
        () -> look.blend(layer),
        blend -> {
          visible.setSelection(blend.visible());
          opacity.setPosition(blend.opacity());
        });
  }

  private static void map(Composite form, Bench bench) {
    Combo maps = Widgets.span(Widgets.wide(new Combo(form, SWT.READ_ONLY)), 2);
    maps.setToolTipText(
        "A probability, one of the model's maps, or a feature that the classifier saw");
    maps.addListener(
        SWT.Selection,
        _ -> {
          bench.look.map.set(maps.getSelectionIndex() == 0 ? "" : maps.getText());
          bench.look.setVisible(Layer.MAP, true);
        });
    bench.watch(
        maps,
        bench.maps::names,
        names ->
            maps.setItems(
                Stream.concat(Stream.of("no map"), names.stream()).toArray(String[]::new)));
    bench.watch(
        maps,
        () -> List.of(bench.maps.names(), bench.look.map.get()),
        _ -> maps.select(Math.max(0, maps.indexOf(bench.look.map.get()))));
  }
}
