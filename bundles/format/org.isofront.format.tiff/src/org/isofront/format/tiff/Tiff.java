package org.isofront.format.tiff;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.isofront.api.About;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Reading;
import org.isofront.formats.Names;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.osgi.service.component.annotations.Component;

/** TIFF and BigTIFF. Values stay as stored, also where the file shows zero as white. */
@Component
@About(
    id = "tiff",
    summary = "TIFF pictures and stacks, with ImageJ's and OME's calibration and channels.",
    source = "Adobe, TIFF Revision 6.0")
public final class Tiff implements ImageFormat {
  @Override
  public List<String> extensions() {
    return List.of(".tif", ".tiff", ".ome.tif", ".ome.tiff");
  }

  @Override
  public List<String> writtenExtensions() {
    return List.of(".tif", ".tiff");
  }

  @Override
  public boolean recognises(byte[] head) {
    // A DICOM file's preamble may be a TIFF header.
    return TiffFile.startsOne(head) && !Names.spells(head, 128, "DICM");
  }

  @Override
  public Image read(Path file, Reading reading) throws IOException {
    try (TiffFile tiff = new TiffFile(file)) {
      return new TiffReader(file, tiff).image(reading);
    }
  }

  @Override
  public Optional<LabelMap> readLabels(Path file, Reading reading) throws IOException {
    try (TiffFile tiff = new TiffFile(file)) {
      return new TiffReader(file, tiff).paletteLabels(reading);
    }
  }

  @Override
  public void write(Image image, Path file) throws IOException {
    new TiffWriter(image).write(file);
  }
}
