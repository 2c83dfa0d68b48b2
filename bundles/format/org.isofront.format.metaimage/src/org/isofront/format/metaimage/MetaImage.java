package org.isofront.format.metaimage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.isofront.api.About;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Reading;
import org.isofront.formats.Names;
import org.isofront.image.Image;
import org.osgi.service.component.annotations.Component;

/** MetaImage, with local or detached data, raw or compressed. */
@Component
@About(
    id = "metaimage",
    summary = "ITK's MetaImage volumes, .mha and .mhd.",
    source = "Kitware, MetaIO documentation")
public final class MetaImage implements ImageFormat {
  @Override
  public List<String> extensions() {
    return List.of(".mha", ".mhd");
  }

  @Override
  public List<String> writtenExtensions() {
    return extensions();
  }

  @Override
  public boolean recognises(byte[] head) {
    return Names.spells(head, 0, "ObjectType = Image");
  }

  @Override
  public boolean isCompanion(Path file) {
    return Names.endsWith(file, ".raw") || Names.endsWith(file, ".zraw");
  }

  @Override
  public Image read(Path file, Reading reading) throws IOException {
    return MetaImageReader.read(file);
  }

  @Override
  public void write(Image image, Path file) throws IOException {
    MetaImageWriter.write(image, file);
  }
}
