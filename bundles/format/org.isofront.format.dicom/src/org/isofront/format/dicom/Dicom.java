package org.isofront.format.dicom;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.isofront.api.About;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Reading;
import org.isofront.api.format.Series;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.osgi.service.component.annotations.Component;

/**
 * DICOM images: single files with or without a name's extension, multi-frame and enhanced objects,
 * and folders of series.
 */
@Component
@About(
    id = "dicom",
    summary = "DICOM files and series, ordered by position.",
    source = "NEMA PS3.3, PS3.5 and PS3.10")
public final class Dicom implements ImageFormat {
  @Override
  public List<String> extensions() {
    return List.of(".dcm", ".dicom", ".ima");
  }

  @Override
  public boolean recognises(byte[] head) {
    return Instance.hasPreamble(head) || Instance.startsBare(head);
  }

  @Override
  public Image read(Path file, Reading reading) {
    List<Slice> slices = Contents.slices(file);
    if (slices.isEmpty()) {
      throw new InputException(
          "it holds no DICOM image, or is cut off before it; name an image, or the folder of a series");
    }
    return Volume.read(Contents.of(slices).choose(reading.series()), reading);
  }

  @Override
  public List<Series> series(Path folder) throws IOException {
    return List.copyOf(Contents.ofFolder(folder).volumes().keySet());
  }

  @Override
  public Optional<Image> readFolder(Path folder, Reading reading) throws IOException {
    Contents contents = Contents.ofFolder(folder);
    return contents.volumes().isEmpty()
        ? Optional.empty()
        : Optional.of(Volume.read(contents.choose(reading.series()), reading));
  }
}
