package org.isofront.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.experiment.report.Report;
import org.isofront.experiment.run.Plan;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.io.ImageFiles;

/** A folder with a tiny data set of noisy discs, on which experiments run. */
final class Lab {
  static final Grid GRID = Grid.ofPixels(24, 24, 1);
  static final String LEARNER = "{features: intensity, classifier: logistic, samples: 400}";

  final Catalogue catalogue = Catalogue.fromClassPath();
  final ImageFiles files = new ImageFiles(catalogue);
  final Path folder;

  Lab(Path folder, String... cases) {
    this.folder = folder;
    IntStream.range(0, cases.length).forEach(i -> write(cases[i], i));
  }

  void write(String name, int seed) {
    Random random = new Random(seed);
    Mask disc =
        Mask.of(
            GRID,
            i -> Math.hypot(GRID.coordinate(i, 0) - 11 - seed % 3, GRID.coordinate(i, 1) - 12) < 7);
    files.write(
        Image.of(
            ScalarMap.of(GRID, i -> (disc.inside()[i] ? 100 : 0) + 30 * random.nextGaussian())),
        folder.resolve("data/images/" + name + ".nii"));
    files.write(LabelMap.of(disc, 1), folder.resolve("data/labels/" + name + ".nii"));
  }

  Experiment read(String yaml) {
    AtomicFiles.writeString(folder.resolve("experiment.yaml"), yaml);
    return ExperimentFile.read(folder.resolve("experiment.yaml"), catalogue);
  }

  Plan plan(String yaml, String output) {
    return Plan.of(read(yaml), folder.resolve(output), catalogue);
  }

  Plan run(String yaml, String output) {
    Plan plan = plan(yaml, output);
    plan.on("local").run(Progress.NONE);
    return plan;
  }

  String report(Plan plan, String file) throws IOException {
    Report.write(plan);
    return Files.readString(plan.folder().resolve(file));
  }

  /** Returns all that does not depend on the clock. */
  static List<Object> table(Plan plan) {
    return plan.finalRows().stream()
        .<Object>map(row ->
            List.of(
                row.variant().name(),
                row.member().name(),
                row.fold(),
                row.chosen(),
                row.outcome().scores(),
                row.outcome().error()))
        .toList();
  }
}
