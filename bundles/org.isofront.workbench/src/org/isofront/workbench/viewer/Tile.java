package org.isofront.workbench.viewer;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.isofront.pipeline.report.Picture;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.widgets.Paint;

/**
 * A canvas of the viewer: a picture that is kept between repaints, with writing and lines on it.
 */
abstract class Tile extends Canvas {
  static final int MARGIN = 8;
  static final Color WRITING = Paint.colour(0xDDE2EA);
  static final Color SIDES = Paint.colour(0xFFC857);

  private static final Color BACKDROP = Paint.colour(Scenery.BACKDROP);

  final Bench bench;
  final int slot;
  private Optional<Image> kept = Optional.empty();
  private Object keptFor = "";

  Tile(Composite parent, Bench bench, int slot) {
    super(parent, SWT.NO_BACKGROUND | SWT.DOUBLE_BUFFERED);
    this.bench = bench;
    this.slot = slot;
    addListener(
        SWT.Paint,
        event ->
            scenery()
                .filter(_ -> getSize().x > 0 && getSize().y > 0)
                .ifPresent(scenery -> paint(event.gc, scenery)));
    addListener(SWT.Dispose, _ -> kept.ifPresent(Image::dispose));
  }

  /** Returns what is to be shown, unless this tile belongs to a case that has just been closed. */
  Optional<Scenery> scenery() {
    return Scenery.of(bench, slot);
  }

  /** Returns a value that changes whenever the picture does. */
  abstract Object pictureKey(Scenery scenery);

  abstract Picture picture(Scenery scenery, double pixelsPerPoint);

  /** Draws what belongs in a saved picture too. */
  abstract void annotate(GC gc, Scenery scenery);

  /** Draws what serves the mouse. */
  abstract void assist(GC gc, Scenery scenery);

  /** Draws this tile for a saved picture. */
  void print(GC gc, int zoom) {
    scenery()
        .ifPresent(scenery -> {
          Picture picture = picture(scenery, zoom);
          Image image = new Image(getDisplay(), Paint.data(picture));
          gc.drawImage(
              image, 0, 0, picture.width(), picture.height(), 0, 0, getSize().x, getSize().y);
          image.dispose();
          gc.setAntialias(SWT.ON);
          annotate(gc, scenery);
        });
  }

  private void paint(GC gc, Scenery scenery) {
    Object key = List.of(getSize(), pictureKey(scenery));
    if (!key.equals(keptFor)) {
      kept.ifPresent(Image::dispose);
      kept = Optional.of(Paint.image(getDisplay(), scale -> picture(scenery, scale)));
      keptFor = key;
    }
    gc.drawImage(kept.orElseThrow(), 0, 0);
    gc.setAntialias(SWT.ON);
    assist(gc, scenery);
    annotate(gc, scenery);
  }

  /**
   * Writes on a dark plate. The anchor is a share of the tile's width and height; returns the
   * plate.
   */
  Rectangle write(GC gc, String text, Color colour, double across, double down) {
    String fitted = Paint.fitted(gc, text, getSize().x - 4 * MARGIN);
    Point extent = gc.stringExtent(fitted);
    return writeAt(
        gc,
        fitted,
        colour,
        (int) (MARGIN + across * (getSize().x - 2 * MARGIN - extent.x)),
        (int) (MARGIN / 2 + down * (getSize().y - MARGIN - extent.y)));
  }

  static Rectangle writeAt(GC gc, String text, Color colour, int x, int y) {
    Point extent = gc.stringExtent(text);
    Rectangle plate = new Rectangle(x - 4, y - 1, extent.x + 8, extent.y + 2);
    if (!text.isEmpty()) {
      gc.setBackground(BACKDROP);
      gc.setAlpha(150);
      gc.fillRoundRectangle(plate.x, plate.y, plate.width, plate.height, 6, 6);
      gc.setAlpha(255);
      gc.setForeground(colour);
      gc.drawString(text, x, y, true);
    }
    return plate;
  }
}
