package org.isofront.workbench.viewer;

import java.math.BigDecimal;
import java.math.MathContext;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.isofront.image.Numbers;
import org.isofront.pipeline.view.Tint;
import org.isofront.pipeline.view.Viewport;
import org.isofront.workbench.bench.Maps;
import org.isofront.workbench.widgets.Paint;

/** Says in the corners of a tile what it shows, what its colours mean, and how large things are. */
record Legend(Tile tile, GC gc) {
  private static final int RAMP_WIDTH = 64;

  void draw(Scenery scenery) {
    caption(scenery);
    int y = tile.getSize().y - Tile.MARGIN / 2 - gc.stringExtent("0").y;
    if (scenery.differenceFrom().isPresent()) {
      String reference = scenery.differenceFrom().orElseThrow();
      y -=
          Tile.writeAt(gc, "less than " + reference, Paint.colour(Tint.MISSING), Tile.MARGIN, y)
              .height;
      y -=
          Tile.writeAt(gc, "more than " + reference, Paint.colour(Tint.EXCESS), Tile.MARGIN, y)
              .height;
    }
    if (scenery.map().isPresent()) {
      ramp(scenery.map().orElseThrow(), y);
    }
  }

  /** Keeps clear of the side's letter at the top. */
  void caption(Scenery scenery) {
    int y = Tile.MARGIN / 2;
    for (String line : scenery.caption().lines().toList()) {
      y +=
          Tile.writeAt(
                  gc,
                  Paint.fitted(gc, line, tile.getSize().x / 2 - 2 * Tile.MARGIN),
                  Tile.WRITING,
                  Tile.MARGIN,
                  y)
              .height;
    }
  }

  private void ramp(Maps.Shown map, int y) {
    Rectangle low = Tile.writeAt(gc, rounded(map.range().black()), Tile.WRITING, Tile.MARGIN, y);
    for (int x = 0; x < RAMP_WIDTH; x++) {
      gc.setBackground(Paint.colour(Tint.heatColour(x / (RAMP_WIDTH - 1.0))));
      gc.fillRectangle(low.x + low.width + x, low.y + 5, 1, low.height - 10);
    }
    Tile.writeAt(
        gc, rounded(map.range().white()), Tile.WRITING, low.x + low.width + RAMP_WIDTH + 4, y);
    Tile.writeAt(gc, map.name(), Tile.WRITING, Tile.MARGIN, y - low.height);
  }

  private static String rounded(double value) {
    return new BigDecimal(value).round(new MathContext(2)).stripTrailingZeros().toPlainString();
  }

  /** Draws a bar of 1, 2 or 5 times a power of ten. */
  void ruler(Viewport view) {
    double most = view.width() / 6.0 / view.scale();
    double power = Math.pow(10, Math.floor(Math.log10(most)));
    double length = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
    Rectangle plate =
        tile.write(
            gc,
            Numbers.brief(length) + " " + view.plane().grid().unit().symbol(),
            Tile.WRITING,
            1,
            1);
    int points = (int) Math.round(length * view.scale());
    gc.setBackground(Tile.WRITING);
    gc.fillRectangle(plate.x + plate.width - 4 - points, plate.y - 3, points, 2);
  }
}
