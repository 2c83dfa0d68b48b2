package org.isofront.pipeline.run;

import java.util.function.Function;
import java.util.function.Supplier;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.io.Dataset;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;

/**
 * A labelled case. It is read when needed, perhaps several times, so that a training set need not
 * fit in memory.
 */
public record TrainingCase(String name, Supplier<Image> image, Supplier<Labelling> labels) {
  public static TrainingCase of(String name, Image image, LabelMap truth) {
    return new TrainingCase(name, () -> image, () -> Labelling.truth(truth));
  }

  /** Returns a case of a data set, whose labels a function gives their meaning. */
  public static TrainingCase of(
      Dataset.Entry entry,
      ImageFiles files,
      ReadOptions options,
      Function<LabelMap, Labelling> meaning) {
    Supplier<Image> image = Lazy.soft(() -> files.read(entry.scan().channels(), options));
    Supplier<Grid> grid = Lazy.of(() -> image.get().grid());
    return new TrainingCase(
        entry.name(),
        image,
        () -> meaning.apply(files.readLabels(entry.labels(), grid.get(), options)));
  }
}
