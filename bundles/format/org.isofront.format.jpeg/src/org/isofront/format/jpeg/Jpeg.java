package org.isofront.format.jpeg;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.FileImageOutputStream;
import org.isofront.api.About;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Limits;
import org.isofront.api.format.Reading;
import org.isofront.formats.Names;
import org.isofront.formats.Pictures;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.osgi.service.component.annotations.Component;

/**
 * JPEG, through the JDK. Pixels stay in stored order, whatever an Exif tag says, and colour
 * profiles are ignored.
 */
@Component
@About(id = "jpeg", summary = "JPEG pictures, baseline or progressive.", source = "ITU-T T.81")
public final class Jpeg implements ImageFormat {
  private static final float QUALITY = 0.95f;
  private static final byte MARKER = (byte) 0xFF;
  private static final byte PROFILE = (byte) 0xE2;
  private static final byte COMMENT = (byte) 0xFE;
  private static final byte SCAN = (byte) 0xDA;

  @Override
  public List<String> extensions() {
    return List.of(".jpg", ".jpeg");
  }

  @Override
  public List<String> writtenExtensions() {
    return extensions();
  }

  @Override
  public boolean recognises(byte[] head) {
    return Names.spells(head, 0, "\377\330\377");
  }

  @Override
  public boolean isLossy() {
    return true;
  }

  @Override
  public boolean isPicture() {
    return true;
  }

  @Override
  public Image read(Path file, Reading reading) throws IOException {
    BufferedImage picture =
        Pictures.decode("jpeg", withoutProfile(Files.readAllBytes(file)), reader -> reader.read(0));
    if (picture.getColorModel().getNumColorComponents() > 3) {
      throw Limits.unsupported("CMYK colour");
    }
    return Pictures.image(picture);
  }

  /** Turns the segments of a colour profile into comments, as the JDK would apply it. */
  private static byte[] withoutProfile(byte[] bytes) {
    int at = 2;
    while (at + 4 <= bytes.length && bytes[at] == MARKER && bytes[at + 1] != SCAN) {
      if (bytes[at + 1] == PROFILE) {
        bytes[at + 1] = COMMENT;
      }
      at += bytes[at + 1] == MARKER ? 1 : 2 + ByteBuffer.wrap(bytes).getChar(at + 2);
    }
    return bytes;
  }

  @Override
  public void write(Image image, Path file) throws IOException {
    if (image.channelCount() % 2 == 0) {
      throw new InputException(
          "JPEG holds one or three channels, not "
              + image.channelCount()
              + "; write .png or .nii.gz");
    }
    BufferedImage picture = Pictures.picture(image, Byte.SIZE);
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    try (var out = new FileImageOutputStream(file.toFile())) {
      ImageWriteParam quality = writer.getDefaultWriteParam();
      quality.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      quality.setCompressionQuality(QUALITY);
      writer.setOutput(out);
      writer.write(null, new IIOImage(picture, null, null), quality);
    } finally {
      writer.dispose();
    }
  }

  @Override
  public void writeLabels(LabelMap labels, Path file) {
    throw new InputException("JPEG would alter the labels; write the mask as .png");
  }
}
