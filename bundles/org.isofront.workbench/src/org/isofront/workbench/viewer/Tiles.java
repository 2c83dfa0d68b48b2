package org.isofront.workbench.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.isofront.image.Vec3;
import org.isofront.pipeline.report.Picture;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.bench.Layer;
import org.isofront.workbench.bench.Look;
import org.isofront.workbench.bench.Tool;
import org.isofront.workbench.bench.Value;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.widgets.Paint;
import org.isofront.workbench.widgets.Widgets;

/**
 * The canvases of the viewer: the planes and the surface of one result, or one tile each of
 * several.
 */
final class Tiles {
  private static final int PICTURE_ZOOM = 2;

  private final Bench bench;
  private final Composite panel;
  private final Value<Optional<Vec3>> hover;
  private final List<Tile> tiles = new ArrayList<>();

  /** Which of the picked results a tile shows, and on which plane or as a surface. */
  private record Place(int slot, int tile) {}

  Tiles(Composite parent, Bench bench) {
    this.bench = bench;
    hover = bench.changes.value(Optional.empty());
    panel = Widgets.role(new Composite(parent, SWT.NONE), "tiles");
    GridDataFactory.fillDefaults().grab(true, true).applyTo(panel);
    panel.getDisplay().setData(Tiles.class.getName(), this);
    bench.watch(
        panel, () -> List.of(places(), bench.open.get().map(OpenCase::planes)), _ -> arrange());
    bench.watch(
        panel,
        () -> bench.shown().size() > 1,
        comparing -> bench.look.setVisible(Layer.DIFFERENCE, comparing));
  }

  static Tiles present() {
    return (Tiles) Display.getCurrent().getData(Tiles.class.getName());
  }

  /** Returns the {@link Look#tile} in effect: a 2D image has one, and a comparison shows one. */
  static int arrangement(Bench bench) {
    int chosen = bench.look.tile.get();
    boolean volume = bench.open.get().filter(OpenCase::isVolume).isPresent();
    return !volume || (chosen == Look.ALL && bench.shown().size() > 1) ? 0 : chosen;
  }

  /** Returns the point under the mouse. */
  Supplier<Optional<Vec3>> hover() {
    return hover;
  }

  private List<Place> places() {
    int arrangement = arrangement(bench);
    return arrangement == Look.ALL
        ? IntStream.of(0, 1, Look.SURFACE, 2).mapToObj(tile -> new Place(0, tile)).toList()
        : IntStream.range(0, Math.max(1, bench.shown().size()))
            .mapToObj(slot -> new Place(slot, arrangement))
            .toList();
  }

  private void arrange() {
    boolean focused = tiles.stream().anyMatch(Tile::isFocusControl);
    Widgets.clear(panel);
    tiles.clear();
    List<Place> places = places();
    GridLayoutFactory.fillDefaults()
        .numColumns(places.size() == 4 ? 2 : places.size())
        .equalWidth(true)
        .spacing(2, 2)
        .applyTo(panel);
    bench
        .open
        .get()
        .ifPresent(open -> {
          for (Place place : places) {
            Tile tile =
                place.tile() == Look.SURFACE
                    ? new SurfaceTile(panel, bench, place.slot())
                    : new SliceTile(
                        panel, bench, place.slot(), open.planes().get(place.tile()), hover);
            GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(tile);
            tile.addListener(
                SWT.MouseDoubleClick,
                _ -> {
                  if (bench.pen.tool.get() == Tool.CURSOR || place.tile() == Look.SURFACE) {
                    bench.look.tile.update(old -> old == Look.ALL ? place.tile() : Look.ALL);
                  }
                });
            tiles.add(tile);
          }
        });
    panel.layout();
    tiles.stream().filter(_ -> focused).findFirst().ifPresent(Tile::forceFocus);
  }

  Picture picture() {
    Point size = panel.getSize();
    Image image = new Image(panel.getDisplay(), PICTURE_ZOOM * size.x, PICTURE_ZOOM * size.y);
    GC gc = new GC(image);
    try {
      for (Tile tile : tiles) {
        Rectangle place = tile.getBounds();
        Transform transform =
            new Transform(
                panel.getDisplay(),
                PICTURE_ZOOM,
                0,
                0,
                PICTURE_ZOOM,
                PICTURE_ZOOM * place.x,
                PICTURE_ZOOM * place.y);
        gc.setTransform(transform);
        gc.setClipping(0, 0, place.width, place.height);
        gc.setFont(tile.getFont());
        tile.print(gc, PICTURE_ZOOM);
        transform.dispose();
      }
      return Paint.picture(image.getImageData());
    } finally {
      gc.dispose();
      image.dispose();
    }
  }
}
