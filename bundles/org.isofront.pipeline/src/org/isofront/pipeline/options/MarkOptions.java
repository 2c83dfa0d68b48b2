package org.isofront.pipeline.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.isofront.image.InputException;
import org.isofront.pipeline.run.Labelling;
import picocli.CommandLine.Option;

/** The options that give seeds, a first mask and a region. */
public final class MarkOptions {
  @Option(
      names = "--seeds",
      paramLabel = "PATH",
      description =
          "Strokes that the result obeys: 0 unmarked, 2 background, any other value an object.")
  private Optional<Path> seeds = Optional.empty();

  @Option(
      names = "--background",
      paramLabel = "N",
      description = "The value of background seeds (default: 2).")
  private Optional<Integer> background = Optional.empty();

  @Option(
      names = "--unmarked",
      paramLabel = "N",
      description = "The value of voxels without a seed (default: 0).")
  private Optional<Integer> unmarked = Optional.empty();

  @Option(
      names = "--init",
      paramLabel = "PATH",
      description = "A mask whose outline is the first front.")
  private Optional<Path> init = Optional.empty();

  @Option(
      names = "--point",
      paramLabel = "X,Y[,Z]",
      description = "A voxel of the object, counted from 0; x is the column.")
  private List<String> points = new ArrayList<>();

  @Option(
      names = "--background-point",
      paramLabel = "X,Y[,Z]",
      description = "A voxel of the background.")
  private List<String> backgroundPoints = new ArrayList<>();

  @Option(
      names = "--roi",
      paramLabel = "X,Y[,Z]:X,Y[,Z]",
      description = "Confines the result to the box with these two corner voxels.")
  private Optional<String> region = Optional.empty();

  /** Refuses the values of a seed file without such a file. */
  public void check() {
    if (seeds.isEmpty() && (background.isPresent() || unmarked.isPresent())) {
      throw new InputException(
          "--background and --unmarked tell the values of a seed file; add --seeds, or use --background-point");
    }
  }

  public Optional<Path> seeds() {
    return seeds;
  }

  public int background() {
    return background.orElse(Labelling.BACKGROUND_SEED);
  }

  public int unmarked() {
    return unmarked.orElse(0);
  }

  public Optional<Path> init() {
    return init;
  }

  public List<String> points() {
    return points;
  }

  public List<String> backgroundPoints() {
    return backgroundPoints;
  }

  public Optional<String> region() {
    return region;
  }
}
