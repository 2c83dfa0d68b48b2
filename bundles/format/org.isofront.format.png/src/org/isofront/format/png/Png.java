package org.isofront.format.png;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.FileImageOutputStream;
import org.isofront.api.About;
import org.isofront.api.format.Colours;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Limits;
import org.isofront.api.format.Reading;
import org.isofront.formats.Compression;
import org.isofront.formats.Names;
import org.isofront.formats.Palette;
import org.isofront.formats.Pictures;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;
import org.osgi.service.component.annotations.Component;

/**
 * PNG, through the JDK. Print resolution is not taken for spacing, and greys of under 8 bits are
 * stretched to 0 to 255.
 */
@Component
@About(
    id = "png",
    summary = "PNG pictures: grey, colour or palette, of 8 or 16 bits.",
    source = "ISO/IEC 15948")
public final class Png implements ImageFormat {
  private static final int COLOUR_TYPE_OFFSET = 25;
  private static final int GREY_TYPE = 0;

  @Override
  public List<String> extensions() {
    return List.of(".png");
  }

  @Override
  public List<String> writtenExtensions() {
    return extensions();
  }

  @Override
  public boolean recognises(byte[] head) {
    return Names.spells(head, 0, "\211PNG\r\n\032\n");
  }

  @Override
  public boolean isPicture() {
    return true;
  }

  @Override
  public Image read(Path file, Reading reading) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    Image image = Pictures.image(decode(bytes));
    // The JDK gives a palette to greys of under 8 bits.
    return bytes[COLOUR_TYPE_OFFSET] == GREY_TYPE
        ? Colours.picture(image.grid(), new float[][] {image.channel(0).values()})
        : image;
  }

  @Override
  public Optional<LabelMap> readLabels(Path file, Reading reading) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    if (Names.spells(bytes, COLOUR_TYPE_OFFSET, "\3")) {
      BufferedImage picture = decode(bytes);
      Grid grid = Grid.ofPixels(picture.getWidth(), picture.getHeight(), 1);
      return Palette.labels(
          new ScalarMap(grid, Pictures.band(picture.getRaster(), 0)),
          ((IndexColorModel) picture.getColorModel())::getRGB);
    }
    return Optional.empty();
  }

  private static BufferedImage decode(byte[] bytes) throws IOException {
    return Pictures.decode(
        "png",
        bytes,
        reader -> {
          if ((long) reader.getWidth(0) * reader.getHeight(0) / Byte.SIZE
              > (long) bytes.length * Compression.DEFLATE_RATIO) {
            throw Limits.cutOff();
          }
          return reader.read(0);
        });
  }

  @Override
  public void write(Image image, Path file) throws IOException {
    BufferedImage picture = Pictures.picture(image, Short.SIZE);
    try (var out = new FileImageOutputStream(file.toFile())) {
      ImageIO.write(picture, "png", out);
    }
  }
}
