package org.isofront.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;
import org.isofront.image.Reorientation;
import org.isofront.image.Unit;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.PaintedLabels;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.run.Target;

/** A result and its truth, on one grid. */
record MaskPair(LabelMap result, LabelMap truth) {
  /** The truth gives the geometry; if it has none, the result may. */
  static MaskPair read(Path result, Path truth, ImageFiles files, ReadOptions options) {
    if (options.resampleTo().isPresent()) {
      Grid grid = files.readStored(options.resampleTo().get(), options).grid();
      return new MaskPair(
          files.readLabels(result, grid, options), files.readLabels(truth, grid, options));
    }
    LabelMap wanted = files.readLabels(truth);
    LabelMap stored = files.readLabels(result);
    LabelMap found =
        Reorientation.align(stored.grid(), wanted.grid(), result + " and " + truth).apply(stored);
    Grid placed = (wanted.grid().unit() == Unit.PIXEL ? found : wanted).grid();
    Grid grid = options.spacing().map(placed::withSpacing).orElse(placed);
    return new MaskPair(new LabelMap(grid, found.labels()), new LabelMap(grid, wanted.labels()));
  }

  /**
   * Returns this pair with the truth's value in the result, if one calls its only object 1 and the
   * other paints it.
   */
  MaskPair matched() {
    List<Integer> found = result.values();
    List<Integer> wanted = truth.values();
    return PaintedLabels.nameOneObject(List.of(found, wanted))
            && !found.isEmpty()
            && !wanted.isEmpty()
        ? new MaskPair(LabelMap.of(result.mask(label -> label != 0), wanted.getFirst()), truth)
        : this;
  }

  /** Returns an object for each label of either; two empty masks have the object 1. */
  List<Target> targets() {
    List<Target> found =
        Stream.concat(truth.values().stream(), result.values().stream())
            .distinct()
            .sorted()
            .map(Target::of)
            .toList();
    return found.isEmpty() ? List.of(Target.of(1)) : found;
  }
}
