package org.isofront.workbench.viewer;

import java.util.stream.IntStream;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.graphics.ImageData;
import org.isofront.pipeline.report.Picture;
import org.isofront.workbench.widgets.Paint;

/** A small square of one colour. */
final class Swatch extends ImageDescriptor {
  private static final int SIDE = 14;

  private final int rgb;

  Swatch(int rgb) {
    this.rgb = rgb;
  }

  @Override
  public ImageData getImageData(int zoom) {
    int side = SIDE * zoom / 100;
    return Paint.data(
        new Picture(side, side, IntStream.generate(() -> rgb).limit(side * side).toArray()));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Swatch swatch && swatch.rgb == rgb;
  }

  @Override
  public int hashCode() {
    return rgb;
  }
}
