package org.isofront.pipeline.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.isofront.pipeline.Coordinates;
import org.isofront.pipeline.io.ReadOptions;
import picocli.CommandLine.Option;

/** The options of every command that reads scans. */
public final class ReadingOptions {
  @Option(
      names = "--spacing",
      paramLabel = "X[,Y[,Z]]",
      description = "Supplies or overrides the voxel size, in mm.")
  private Optional<String> spacing = Optional.empty();

  @Option(
      names = "--series",
      paramLabel = "SERIES",
      description =
          "Picks one of several series in a DICOM folder; repeat it for several channels.")
  private List<String> series = new ArrayList<>();

  @Option(
      names = "--resample-to",
      paramLabel = "IMAGE",
      description = "Resamples all that is read onto this image's grid.")
  private Optional<Path> resampleTo = Optional.empty();

  @Option(
      names = "--even-slices",
      description = "Interpolates a DICOM series with gaps or gantry tilt onto a regular grid.")
  private boolean evenSlices;

  public ReadOptions get() {
    return new ReadOptions(spacing.map(Coordinates::spacing), series, resampleTo, evenSlices);
  }
}
