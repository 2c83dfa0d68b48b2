package org.isofront.format.nifti;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.isofront.api.About;
import org.isofront.api.format.ImageFormat;
import org.isofront.api.format.Reading;
import org.isofront.formats.Names;
import org.isofront.image.Image;
import org.osgi.service.component.annotations.Component;

/** NIfTI-1, NIfTI-2 and their ancestor Analyze 7.5, as one file or a pair, gzipped or not. */
@Component
@About(
    id = "nifti",
    summary = "NIfTI-1, NIfTI-2 and Analyze 7.5 volumes.",
    source = "NIfTI Data Format Working Group, nifti1.h and nifti2.h")
public final class Nifti implements ImageFormat {
  @Override
  public List<String> extensions() {
    return List.of(".nii.gz", ".nii", ".hdr", ".img", ".hdr.gz", ".img.gz");
  }

  @Override
  public List<String> writtenExtensions() {
    return List.of(".nii.gz", ".nii");
  }

  @Override
  public boolean recognises(byte[] head) {
    return Header.startsSingleFile(head);
  }

  @Override
  public boolean isCompanion(Path file) {
    return (Names.endsWith(file, ".img") || Names.endsWith(file, ".img.gz"))
        && Pair.find(file, "hdr").isPresent();
  }

  @Override
  public Image read(Path file, Reading reading) throws IOException {
    return NiftiReader.read(file);
  }

  @Override
  public void write(Image image, Path file) throws IOException {
    NiftiWriter.write(image, file);
  }
}
