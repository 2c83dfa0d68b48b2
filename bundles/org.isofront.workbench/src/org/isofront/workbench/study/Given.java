package org.isofront.workbench.study;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.pipeline.Coordinates;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.view.SparseLabels;

/**
 * The marks and masks that a case has when it is first shown. Points and region are as a user types
 * them.
 */
public record Given(
    Optional<SeedFile> seeds,
    Optional<Path> start,
    List<Path> masks,
    List<String> points,
    List<String> backgroundPoints,
    Optional<String> region) {
  public static final Given NOTHING = new Given(Optional.empty(), Optional.empty());

  public Given(Optional<SeedFile> seeds, Optional<Path> start) {
    this(seeds, start, List.of(), List.of(), List.of(), Optional.empty());
  }

  /** Reads the files, and refuses what the command line would refuse. */
  public Marking read(ImageFiles files, Image image, ReadOptions options) {
    Grid grid = image.grid();
    Request plain =
        Request.of(image)
            .within(region.map(box -> Coordinates.box(box, grid)).orElse(grid.bounds()));
    Request request =
        seeds
            .map(file -> plain.withSeeds(file.read(files, grid, options)))
            .orElse(plain)
            .withPoints(
                Coordinates.points(points, grid), Coordinates.points(backgroundPoints, grid));
    Marking blank = Marking.blank(grid);
    return blank
        .withSeeds(request.seeds().map(Marking::seedsOf).orElse(blank.seeds()))
        .withStart(
            start
                .map(file -> SparseLabels.of(files.readLabels(file, grid, options)))
                .orElse(blank.start()),
            List.of())
        .withRegion(request.region());
  }
}
