package org.isofront.workbench.study;

import java.util.List;
import java.util.Optional;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.report.LabelColours;
import org.isofront.pipeline.view.Contrast;
import org.isofront.pipeline.view.Plane;
import org.isofront.pipeline.view.SparseLabels;

/**
 * The one case whose voxels are in memory.
 *
 * @param contrasts the automatic one of each channel
 */
public record OpenCase(
    CaseFiles files,
    Image image,
    List<Contrast> contrasts,
    List<Plane> planes,
    Optional<SparseLabels> truth) {
  private static final int BACKGROUND_COLOUR = 0x8C7BFF;

  public static OpenCase read(CaseFiles files, ImageFiles reader) {
    Image image = reader.read(files.channels(), files.options());
    Optional<LabelMap> truth =
        files.truth().map(file -> reader.readLabels(file, image.grid(), files.options()));
    return new OpenCase(
        files,
        image,
        image.channels().stream().map(channel -> Contrast.of(channel.values())).toList(),
        Plane.of(image.grid()),
        truth.map(SparseLabels::of));
  }

  public Grid grid() {
    return image.grid();
  }

  public boolean isVolume() {
    return planes.size() > 1;
  }

  /** Returns the colour of an object, or of background seeds, as 0xRRGGBB. */
  public int colour(int label) {
    return label == Marking.BACKGROUND
        ? BACKGROUND_COLOUR
        : style(label).map(LabelMap.Style::rgb).orElse(LabelColours.of(label));
  }

  public String name(int label) {
    return style(label).map(LabelMap.Style::name).orElse("Object " + label);
  }

  /** Objects take the names and colours that the truth's file gives its labels. */
  private Optional<LabelMap.Style> style(int label) {
    return truth.map(labels -> labels.styles().get(label)).filter(style -> !style.name().isEmpty());
  }
}
