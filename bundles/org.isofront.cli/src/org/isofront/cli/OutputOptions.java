package org.isofront.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.isofront.pipeline.io.Case;
import org.isofront.pipeline.io.ImageFiles;
import picocli.CommandLine.Option;

/** The options that say where the results of segmenting go: files, or with --each folders. */
@SuppressWarnings("NullAway.Init")
final class OutputOptions {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      required = true,
      description = "The mask, in the format that its name tells.")
  private Path mask;

  @Option(
      names = "--overlay",
      paramLabel = "PATH",
      description = "A picture of the result over the image.")
  private Optional<Path> overlay = Optional.empty();

  @Option(
      names = "--probability",
      paramLabel = "PATH",
      description = "The probability of the object, with a channel for each of several.")
  private Optional<Path> probability = Optional.empty();

  @Option(
      names = "--outline",
      paramLabel = "FILE.csv",
      description = "The points of the outline, in the world and as voxel indices.")
  private Optional<Path> outline = Optional.empty();

  @Option(
      names = "--mesh",
      paramLabel = "FILE.stl",
      description = "The surface in world coordinates, as STL or OBJ.")
  private Optional<Path> mesh = Optional.empty();

  void checkFolders(Inputs inputs) {
    Stream.of(Optional.of(mask), overlay, probability, outline, mesh)
        .flatMap(Optional::stream)
        .forEach(inputs::checkFolder);
  }

  /**
   * Returns the files for a case. A path is a folder if there are many cases, or if it is one
   * already.
   */
  Outputs of(Case scan, boolean many, ImageFiles files, Inputs inputs) {
    BiFunction<Path, String, Path> file =
        (path, name) -> many || Files.isDirectory(path) ? path.resolve(name) : path;
    BiFunction<Optional<Path>, String, Optional<Path>> extra =
        (path, ending) ->
            path.map(place ->
                file.apply(
                    place,
                    scan.name()
                        + (place.equals(mask) ? ending : ending.replaceFirst("^-\\w+", ""))));
    return new Outputs(
        file.apply(mask, files.maskName(scan)),
        many,
        extra.apply(overlay, "-overlay.png"),
        extra.apply(probability, "-probability.nii.gz"),
        extra.apply(outline, ".csv"),
        extra.apply(mesh, ".stl"),
        files,
        inputs);
  }
}
