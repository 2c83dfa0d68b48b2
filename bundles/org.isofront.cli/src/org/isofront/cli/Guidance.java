package org.isofront.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Coordinates;
import org.isofront.pipeline.io.CurveFile;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Request;
import picocli.CommandLine.Option;

/** The options by which a user tells where the objects are. */
final class Guidance {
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
      names = "--polygon",
      paramLabel = "FILE.csv",
      description =
          "Polygons that are the first front: X,Y[,Z] per line, or a file from --outline.")
  private Optional<Path> polygons = Optional.empty();

  @Option(
      names = "--line",
      paramLabel = "FILE.csv",
      description = "Open lines, in the same form, for a snake to start from.")
  private Optional<Path> lines = Optional.empty();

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

  List<Path> paths() {
    if (seeds.isEmpty() && (background.isPresent() || unmarked.isPresent())) {
      throw new InputException(
          "--background and --unmarked tell the values of a seed file; add --seeds, or use --background-point");
    }
    return Stream.concat(seeds.stream(), init.stream()).toList();
  }

  /** Returns the file of curves, or the folder that holds one for each case. */
  Optional<Path> curves() {
    if (Stream.of(init, polygons, lines).filter(Optional::isPresent).count() > 1) {
      throw new InputException(
          "--init, --polygon and --line each give the first front; choose one");
    }
    return polygons.or(() -> lines);
  }

  /** Reads the files of a case now, and returns the work of making a request from them. */
  Supplier<Request> read(String name, Image image, Function<Path, LabelMap> labels) {
    Optional<CurveFile> drawn =
        curves()
            .map(path -> Files.isDirectory(path) ? path.resolve(name + ".csv") : path)
            .map(file -> CurveFile.read(file, image.grid(), lines.isEmpty()));
    Optional<LabelMap> strokes = seeds.map(labels);
    Optional<LabelMap> first = init.map(labels);
    Grid grid = image.grid();
    return () -> {
      Request plain = Request.of(image);
      Request seeded =
          strokes
              .map(
                  map ->
                      plain.withSeeds(
                          new Labelling(
                              map,
                              background.orElse(Labelling.BACKGROUND_SEED),
                              unmarked.orElse(0))))
              .orElse(plain)
              .withPoints(parse(points, grid), parse(backgroundPoints, grid));
      Request started =
          drawn
              .map(file -> seeded.withInit(file.filled()).withCurves(file.curves()))
              .or(() -> first.map(seeded::withInit))
              .orElse(seeded);
      return region.map(box -> started.within(Coordinates.box(box, grid))).orElse(started);
    };
  }

  private static List<Vec3> parse(List<String> points, Grid grid) {
    return points.stream().map(point -> Coordinates.point(point, grid)).toList();
  }
}
