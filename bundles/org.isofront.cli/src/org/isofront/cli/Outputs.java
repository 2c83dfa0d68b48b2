package org.isofront.cli;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.MeshFile;
import org.isofront.pipeline.report.Overlay;
import org.isofront.pipeline.report.ShapeFiles;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Segment;

/**
 * The files to write for one case. Whatever can be refused is refused before the first is written.
 *
 * @param inFolder whether the mask lies in a folder among other cases'
 */
record Outputs(
    Path mask,
    boolean inFolder,
    Optional<Path> overlay,
    Optional<Path> probability,
    Optional<Path> outline,
    Optional<Path> mesh,
    ImageFiles files,
    Inputs inputs) {
  private static final int OVERLAY_SIDE = 640;

  /** Refuses places that cannot take the results for an image, before any work is spent. */
  void check(Grid grid) {
    files.checkWritable(inputs.claim(mask), grid);
    overlay.map(inputs::claim).ifPresent(files::checkWritable);
    probability.map(inputs::claim).ifPresent(file -> files.checkWritable(file, grid));
    outline.ifPresent(file -> checkEnding(inputs.claim(file), ".csv"));
    mesh.map(inputs::claim).ifPresent(MeshFile::checkName);
  }

  private static void checkEnding(Path file, String ending) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(ending)) {
      throw new InputException(file + ": this is written as " + ending + "; let the name end so");
    }
  }

  /**
   * Returns the finished masks by their files: one, or one for each object if they nest or overlap.
   */
  Map<Path, LabelMap> masks(Result result) {
    if (!result.overlapping()) {
      return Map.of(mask, result.labels());
    }
    Map<Path, LabelMap> masks = new LinkedHashMap<>();
    String name = mask.getFileName().toString();
    String stem = files.stem(mask);
    String ending = name.substring(Math.min(stem.length(), name.length()));
    for (Segment segment : result.segments()) {
      String object = segment.target().fileName();
      Path file =
          inFolder
              ? mask.resolveSibling(object).resolve(name)
              : mask.resolveSibling(stem + "-" + object + ending);
      masks.put(inputs.claim(file), LabelMap.of(segment.mask(), segment.target().value()));
    }
    return Collections.unmodifiableMap(masks);
  }

  void write(Image image, Result result, Map<Path, LabelMap> masks) {
    List<Segment> segments = result.segments();
    require(
        probability,
        segments,
        segment -> segment.probabilityPart().isPresent(),
        "--probability needs a pipeline with a classifier or a field");

    probability.ifPresent(file ->
        files.write(
            Image.of(
                segments.stream()
                    .flatMap(segment -> segment.probability().stream())
                    .toArray(ScalarMap[]::new)),
            file,
            0,
            1));
    masks.forEach((file, labels) -> files.write(labels, file));
    overlay.ifPresent(
        file -> files.write(new Overlay(image, result.labels()).draw(OVERLAY_SIDE).image(), file));
    outline.ifPresent(file -> ShapeFiles.writeOutlines(segments, file));
    mesh.ifPresent(file -> ShapeFiles.writeMesh(segments, file));
  }

  private static void require(
      Optional<Path> wanted, List<Segment> segments, Predicate<Segment> offers, String need) {
    if (wanted.isPresent() && segments.stream().noneMatch(offers)) {
      throw new InputException(
          need + ", and this result has none; leave the option out, or choose another pipeline");
    }
  }
}
