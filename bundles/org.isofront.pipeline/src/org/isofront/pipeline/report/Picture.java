package org.isofront.pipeline.report;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.isofront.api.format.Colours;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;

/** Pixels as 0xRRGGBB, row by row from the top. */
public record Picture(int width, int height, int[] rgb) {
  private static final int GAP = 6;

  /** Sets pictures side by side, on black. */
  public static Picture row(List<Picture> pictures) {
    int width = pictures.stream().mapToInt(picture -> picture.width + GAP).sum() - GAP;
    int height = pictures.stream().mapToInt(Picture::height).max().orElseThrow();
    int[] rgb = new int[width * height];
    int left = 0;
    for (Picture picture : pictures) {
      int top = (height - picture.height) / 2;
      for (int y = 0; y < picture.height; y++) {
        System.arraycopy(
            picture.rgb, y * picture.width, rgb, (top + y) * width + left, picture.width);
      }
      left += picture.width + GAP;
    }
    return new Picture(width, height, rgb);
  }

  /** Returns the red, green and blue channels, which any format can write. */
  public Image image() {
    Grid grid = Grid.ofPixels(width, height, 1);
    return Colours.picture(
        grid,
        IntStream.of(16, 8, 0)
            .mapToObj(shift -> ScalarMap.of(grid, i -> (rgb[i] >> shift) & 255).values())
            .toArray(float[][]::new));
  }

  /** Returns the bytes of a PNG file, for a page to embed. */
  public byte[] png() {
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, width, height, rgb, 0, width);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(picture, "png", stream);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }
}
