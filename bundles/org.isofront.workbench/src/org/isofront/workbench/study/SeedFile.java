package org.isofront.workbench.study;

import java.nio.file.Path;
import org.isofront.image.Grid;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.run.Labelling;

/** A file of seeds, with the values that mean background and unmarked in it. */
public record SeedFile(Path path, int background, int unmarked) {
  public SeedFile(Path path) {
    this(path, Labelling.BACKGROUND_SEED, 0);
  }

  public Labelling read(ImageFiles files, Grid grid, ReadOptions options) {
    return new Labelling(files.readLabels(path, grid, options), background, unmarked);
  }
}
