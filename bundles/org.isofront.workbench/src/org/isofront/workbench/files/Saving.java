package org.isofront.workbench.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.Mesh;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.io.MeshFile;
import org.isofront.pipeline.report.Picture;
import org.isofront.pipeline.run.Placement;
import org.isofront.pipeline.run.TrainedFile;
import org.isofront.pipeline.view.Solid;
import org.isofront.pipeline.view.SparseLabels;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.Finding;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.study.Study;
import org.isofront.workbench.study.Work;
import org.isofront.workbench.widgets.Dialogs;

/**
 * Writes masks, surfaces and the like, in the background and whole or not at all.
 *
 * @param picture returns what the viewer shows
 */
public record Saving(Bench bench, Supplier<Picture> picture) {
  /** Asks where to save something; a place that was given as an argument is proposed. */
  public void choose(Output what) {
    String name = what.proposal(bench);
    Path proposal =
        Optional.ofNullable(bench.outputs.get().get(what.name()))
            .map(given -> Files.isDirectory(given) ? given.resolve(name) : given)
            .orElse(Path.of(name));
    Dialogs.save("Save the " + what.title(), proposal).ifPresent(file -> save(what, file));
  }

  public void save(Output what, Path file) {
    Study study = bench.study.get();
    Function<Path, String> writer = writer(what);
    bench.tasks.run(
        "Saving the " + what.title().toLowerCase(Locale.ROOT),
        () -> writer.apply(unlessInput(study, file)),
        written -> bench.runs.say("Saved " + written));
  }

  static Path unlessInput(Study study, Path file) {
    if (Files.exists(file)
        && study.cases().stream().anyMatch(known -> known.files().includes(file))) {
      throw new InputException(file + " is a scan or a truth of this study; choose another name");
    }
    return file;
  }

  /** Takes what is to be saved now. The writer returns what it wrote, for a message. */
  private Function<Path, String> writer(Output what) {
    Recipe recipe = bench.recipe();
    Optional<Work> work = bench.work();
    Optional<Finding> shown = work.flatMap(Work::single);
    return switch (what) {
      case MASK -> file -> masks(shown.orElseThrow(), file);
      case SURFACE -> plainly(file -> MeshFile.write(surface(shown.orElseThrow()), file));
      case PROBABILITY ->
          plainly(file -> bench.files.write(probability(shown.orElseThrow()), file, 0, 1));
      case PICTURE -> pictureWriter(picture.get());
      case SEEDS -> file -> seeds(work.orElseThrow().marking(), file);
      case PIPELINE ->
          plainly(file -> AtomicFiles.writeString(file, PipelineFile.text(recipe.pipeline())));
      case TRAINING -> plainly(file -> TrainedFile.write(recipe.trained().orElseThrow(), file));
    };
  }

  private Function<Path, String> pictureWriter(Picture shown) {
    return plainly(file -> bench.files.write(shown.image(), file));
  }

  private static Function<Path, String> plainly(Consumer<Path> write) {
    return file -> {
      write.accept(file);
      return file.toString();
    };
  }

  /** Objects that overlap get a file each, named as the command line names them. */
  private String masks(Finding finding, Path file) {
    bench.files.checkWritable(file, finding.labels().grid());
    if (finding.nested().isEmpty()) {
      bench.files.write(finding.labels().dense(), file);
      return file.toString();
    }
    String stem = bench.files.stem(file);
    String ending = file.getFileName().toString().substring(stem.length());
    Map<Path, SparseLabels> masks = new TreeMap<>();
    finding
        .nested()
        .forEach((target, mask) ->
            masks.put(file.resolveSibling(stem + "-" + target.fileName() + ending), mask));
    masks.keySet().stream()
        .filter(Files::exists)
        .findFirst()
        .ifPresent(taken -> {
          throw new InputException(
              "each of these objects needs a file of its own, and "
                  + taken
                  + " exists; choose another name");
        });
    masks.forEach((own, mask) -> bench.files.write(mask.dense(), own));
    return masks.keySet().stream().map(Path::toString).collect(Collectors.joining(", "));
  }

  private String seeds(Marking marking, Path file) {
    bench.files.checkWritable(file, marking.grid());
    bench.files.write(marking.labelling().map(), file);
    return file + ", with background as " + marking.backgroundValue();
  }

  /** A deformable surface keeps its own triangles. */
  private static Mesh surface(Finding finding) {
    List<Mesh> own = finding.frame().meshes();
    return Solid.joined(
        own.isEmpty() ? Solid.of(finding.labels()).stream().map(Solid::mesh).toList() : own);
  }

  private static Image probability(Finding finding) {
    return Image.of(
        finding.frame().probabilities().stream()
            .map(map -> Placement.onto(map, finding.labels().grid(), 0))
            .toArray(ScalarMap[]::new));
  }
}
