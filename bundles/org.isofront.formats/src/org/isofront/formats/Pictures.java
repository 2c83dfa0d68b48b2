package org.isofront.formats;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.isofront.api.format.Colours;
import org.isofront.api.format.Limits;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.ScalarMap;

/**
 * Converts between images and the JDK's pictures, sample for sample: no gamma or colour profile
 * applies.
 */
public final class Pictures {
  private Pictures() {}

  /** Work with a reader whose input is set. */
  public interface Decoding<T> {
    T decode(ImageReader reader) throws IOException;
  }

  /**
   * Decodes bytes with the JDK's reader for "png" or "jpeg", once the size that they claim has
   * passed the limits.
   */
  public static <T> T decode(String format, byte[] bytes, Decoding<T> decoding) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(in, true, true);
      // The JPEG reader only warns of missing data, and paints them grey.
      reader.addIIOReadWarningListener((_, warning) -> {
        if (warning.toLowerCase(Locale.ROOT).matches("(?s).*(premature end|truncated).*")) {
          throw Limits.cutOff();
        }
      });
      Limits.check(reader.getWidth(0), reader.getHeight(0), 1, 1);
      return decoding.decode(reader);
    } finally {
      reader.dispose();
    }
  }

  /** Returns a picture's channels; a palette gives 8-bit colours. */
  public static Image image(BufferedImage picture) {
    Raster raster = picture.getRaster();
    Grid grid =
        Limits.check(
            raster.getWidth(), raster.getHeight(), 1, picture.getColorModel().getNumComponents());
    if (picture.getColorModel() instanceof IndexColorModel palette) {
      int[] indices = raster.getSamples(0, 0, grid.nx(), grid.ny(), 0, (int[]) null);
      List<IntUnaryOperator> parts =
          List.of(palette::getRed, palette::getGreen, palette::getBlue, palette::getAlpha);
      return Colours.picture(
          grid,
          parts.stream()
              .limit(palette.getNumComponents())
              .map(part -> ScalarMap.of(grid, i -> part.applyAsInt(indices[i])).values())
              .toArray(float[][]::new));
    }
    float[][] channels = new float[raster.getNumBands()][];
    Arrays.setAll(channels, band -> band(raster, band));
    return Colours.picture(grid, channels);
  }

  /** Returns one band of a raster. */
  public static float[] band(Raster raster, int band) {
    int width = raster.getWidth();
    float[] values = new float[width * raster.getHeight()];
    int[] row = new int[width];
    for (int y = 0; y < raster.getHeight(); y++) {
      raster.getSamples(0, y, width, 1, band, row);
      for (int x = 0; x < width; x++) {
        values[y * width + x] = (float) row[x];
      }
    }
    return values;
  }

  /**
   * Returns the picture of one slice of one to four channels of whole numbers of at most so many
   * bits.
   */
  public static BufferedImage picture(Image image, int mostBits) {
    Grid grid = image.grid();
    int channels = image.channelCount();
    if (grid.nz() > 1 || channels > 4) {
      throw new InputException(
          "this format holds one slice of up to four channels, not "
              + grid.sizeText()
              + " in "
              + channels
              + "; write .nii.gz or .tif");
    }
    SampleType type = SampleType.holding(image);
    if (type == SampleType.INT16 || type.bytes() * Byte.SIZE > mostBits) {
      throw new InputException(
          "this format holds only whole numbers from 0 to "
              + ((1 << mostBits) - 1)
              + "; write .nii.gz or .tif");
    }
    ColorModel model = model(channels, type);
    WritableRaster raster = model.createCompatibleWritableRaster(grid.nx(), grid.ny());
    for (int c = 0; c < channels; c++) {
      raster.setSamples(0, 0, grid.nx(), grid.ny(), c, image.channel(c).values());
    }
    return new BufferedImage(model, raster, false, null);
  }

  private static ColorModel model(int channels, SampleType type) {
    boolean alpha = channels % 2 == 0;
    return new ComponentColorModel(
        ColorSpace.getInstance(channels < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
        alpha,
        false,
        alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
        type == SampleType.UINT8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT);
  }
}
