package org.isofront.pipeline.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;

/**
 * A user's choices for reading a case.
 *
 * @param spacing supplies or overrides the voxel size, in millimetres
 * @param series those chosen in DICOM folders: one for all folders, one for each in turn, or
 *     several of a single folder
 * @param resampleTo the image onto whose grid everything is resampled
 * @param evenSlices whether DICOM slices with gaps or a tilt are interpolated instead of refused
 */
public record ReadOptions(
    Optional<Vec3> spacing, List<String> series, Optional<Path> resampleTo, boolean evenSlices) {
  public static final ReadOptions NONE =
      new ReadOptions(Optional.empty(), List.of(), Optional.empty(), false);

  public ReadOptions {
    series = List.copyOf(series);
  }

  public ReadOptions withSpacing(Vec3 millimetres) {
    return new ReadOptions(Optional.of(millimetres), series, resampleTo, evenSlices);
  }

  public ReadOptions withSeries(List<String> ids) {
    return new ReadOptions(spacing, ids, resampleTo, evenSlices);
  }

  public ReadOptions withResampleTo(Path reference) {
    return new ReadOptions(spacing, series, Optional.of(reference), evenSlices);
  }

  public ReadOptions withEvenSlices() {
    return new ReadOptions(spacing, series, resampleTo, true);
  }

  /** Returns a grid with the user's spacing, if one was given. */
  Grid spaced(Grid grid) {
    return spacing.map(grid::withSpacing).orElse(grid);
  }
}
