package org.isofront.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.Coordinates;
import org.isofront.pipeline.io.CurveFile;
import org.isofront.pipeline.options.MarkOptions;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Request;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options by which a user tells where the objects are. */
final class Guidance {
  @Mixin private MarkOptions marks = new MarkOptions();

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

  List<Path> paths() {
    marks.check();
    return Stream.concat(marks.seeds().stream(), marks.init().stream()).toList();
  }

  /** Returns the file of curves, or the folder that holds one for each case. */
  Optional<Path> curves() {
    if (Stream.of(marks.init(), polygons, lines).filter(Optional::isPresent).count() > 1) {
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
    Optional<LabelMap> strokes = marks.seeds().map(labels);
    Optional<LabelMap> first = marks.init().map(labels);
    Grid grid = image.grid();
    return () -> {
      Request plain = Request.of(image);
      Request seeded =
          strokes
              .map(map -> plain.withSeeds(new Labelling(map, marks.background(), marks.unmarked())))
              .orElse(plain)
              .withPoints(
                  Coordinates.points(marks.points(), grid),
                  Coordinates.points(marks.backgroundPoints(), grid));
      Request started =
          drawn
              .map(file -> seeded.withInit(file.filled()).withCurves(file.curves()))
              .or(() -> first.map(seeded::withInit))
              .orElse(seeded);
      return marks.region().map(box -> started.within(Coordinates.box(box, grid))).orElse(started);
    };
  }
}
