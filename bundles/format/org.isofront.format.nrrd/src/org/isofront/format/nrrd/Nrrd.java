package org.isofront.format.nrrd;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.isofront.api.About;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Reading;
import org.isofront.api.format.WholeLabels;
import org.isofront.formats.Names;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;
import org.osgi.service.component.annotations.Component;

/**
 * NRRD in every encoding, attached or detached, and 3D Slicer's .seg.nrrd with its names, colours
 * and label values.
 */
@Component
@About(
    id = "nrrd",
    summary = "NRRD volumes and 3D Slicer's segmentations.",
    source = "Kindlmann, Definition of NRRD File Format")
public final class Nrrd implements ImageFormat {
  private static final String SEGMENTATION = ".seg.nrrd";

  @Override
  public List<String> extensions() {
    return List.of(".nrrd", ".nhdr", SEGMENTATION);
  }

  @Override
  public List<String> writtenExtensions() {
    return extensions();
  }

  @Override
  public boolean recognises(byte[] head) {
    return Names.spells(head, 0, "NRRD00");
  }

  @Override
  public boolean mayBeCropped(Path labels) {
    return Names.endsWith(labels, SEGMENTATION);
  }

  @Override
  public Image read(Path file, Reading reading) throws IOException {
    return NrrdReader.read(file, Header.read(file));
  }

  @Override
  public Optional<LabelMap> readLabels(Path file, Reading reading) throws IOException {
    Header header = Header.read(file);
    return Segments.areIn(header)
        ? Optional.of(Segments.read(header, NrrdReader.read(file, header)))
        : Optional.empty();
  }

  @Override
  public void write(Image image, Path file) throws IOException {
    if (Names.endsWith(file, SEGMENTATION) && image.channelCount() == 1) {
      writeLabels(WholeLabels.of(image.channel(0)), file);
    } else {
      NrrdWriter.write(image, "", file);
    }
  }

  @Override
  public void writeLabels(LabelMap labels, Path file) throws IOException {
    NrrdWriter.write(
        Image.of(ScalarMap.of(labels.grid(), labels::get)),
        Names.endsWith(file, SEGMENTATION) ? Segments.describe(labels) : "",
        file);
  }
}
