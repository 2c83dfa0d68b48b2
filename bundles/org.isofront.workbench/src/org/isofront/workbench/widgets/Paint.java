package org.isofront.workbench.widgets;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.DoubleFunction;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.isofront.pipeline.report.Picture;

/** Colours and pictures for drawing by hand. */
public final class Paint {
  private static final PaletteData RGB = new PaletteData(0xFF0000, 0xFF00, 0xFF);

  private Paint() {}

  public static Color colour(int rgb) {
    return new Color(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
  }

  /** Returns an image that is painted for the screen's own scale, given in pixels per point. */
  public static org.eclipse.swt.graphics.Image image(
      Display display, DoubleFunction<Picture> painter) {
    return new org.eclipse.swt.graphics.Image(
        display, (ImageDataProvider) zoom -> data(painter.apply(zoom / 100.0)));
  }

  public static ImageData data(Picture picture) {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * picture.rgb().length);
    bytes.asIntBuffer().put(picture.rgb());
    return new ImageData(picture.width(), picture.height(), Integer.SIZE, RGB, 4, bytes.array());
  }

  public static Picture picture(ImageData data) {
    int[] rgb = new int[data.width * data.height];
    Arrays.setAll(
        rgb,
        i -> {
          org.eclipse.swt.graphics.RGB colour =
              data.palette.getRGB(data.getPixel(i % data.width, i / data.width));
          return colour.red << 16 | colour.green << 8 | colour.blue;
        });
    return new Picture(data.width, data.height, rgb);
  }

  /** Returns the pixels per point of the screen that a control is on. */
  public static double scale(Control control) {
    return Math.max(1, control.getShell().getZoom() / 100);
  }

  /** Returns a text, shortened with an ellipsis if it is wider than a number of points. */
  public static String fitted(GC gc, String text, int width) {
    String shown = text;
    int guess = (int) (1.2 * text.length() * width / Math.max(1, gc.stringExtent(text).x));
    for (int length = Math.min(guess + 1, text.length() - 1);
        length > 0 && gc.stringExtent(shown).x > width;
        length--) {
      shown = text.substring(0, length) + "…";
    }
    return shown;
  }
}
