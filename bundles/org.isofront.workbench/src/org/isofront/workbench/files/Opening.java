package org.isofront.workbench.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.dialogs.InputDialog;
import org.isofront.api.format.Series;
import org.isofront.image.Numbers;
import org.isofront.pipeline.Coordinates;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.TrainedFile;
import org.isofront.pipeline.samples.SampleScans;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.Given;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.OpenCase;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.study.StudyCase;
import org.isofront.workbench.study.StudyFile;
import org.isofront.workbench.widgets.Dialogs;

/**
 * Opens scans, folders, studies, pipelines and labels. Scans join the study, so nothing is lost.
 */
public record Opening(Bench bench) {
  private static final String TRAINED = ".ifm";

  /** Opens whatever was named or dropped; several images are the channels of one case. */
  public void open(List<Path> paths) {
    String name = paths.getFirst().toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(StudyFile.ENDING)) {
      new Studies(bench).open(paths.getFirst());
    } else if (name.endsWith(TRAINED) || name.matches("(?s).*\\.ya?ml")) {
      pipeline(paths.getFirst());
    } else {
      scans(
          paths,
          ReadOptions.NONE,
          cases ->
              bench.cases.add(
                  cases.stream().map(files -> new StudyCase(files, Given.NOTHING)).toList(),
                  Map.of()));
    }
  }

  /** Opens what was dropped on the viewer. One image on an open case may also be its labels. */
  public void drop(List<Path> paths) {
    Path first = paths.getFirst();
    boolean image =
        paths.size() == 1
            && bench.files.extensions().stream()
                .anyMatch(first.toString().toLowerCase(Locale.ROOT)::endsWith);
    int role =
        image && bench.open.get().isPresent()
            ? Dialogs.ask(
                "What is " + first.getFileName() + "?",
                "Another Scan",
                "A Mask",
                "The Truth",
                "Seeds",
                "Cancel")
            : 0;
    switch (role) {
      case 0 -> open(paths);
      case 1 -> mask(first);
      case 2 -> bench.cases.setTruth(first);
      case 3 -> seeds(first);
      default -> {}
    }
  }

  /** Finds the cases that paths stand for, asking where that is not plain. */
  void scans(List<Path> paths, ReadOptions options, Consumer<List<CaseFiles>> found) {
    bench.tasks.run(
        "Opening " + paths.getFirst().getFileName(),
        () -> Finder.find(paths, bench.files, options),
        finding -> {
          List<CaseFiles> cases = settle(finding);
          if (!cases.isEmpty()) {
            Optional.of(paths)
                .filter(all -> all.stream().allMatch(Files::exists))
                .ifPresent(Recent::add);
            found.accept(cases);
          }
        });
  }

  private static List<CaseFiles> settle(Finder.Found found) {
    return switch (found) {
      case Finder.Ready(List<CaseFiles> cases) -> cases;
      case Finder.SeveralSeries(CaseFiles folder, List<Series> series) -> {
        List<String> ids = SeriesDialog.ask(folder.name(), series);
        yield ids.isEmpty()
            ? List.of()
            : List.of(
                new CaseFiles(
                    folder.name() + " " + String.join("+", ids),
                    folder.channels(),
                    folder.options().withSeries(ids),
                    Optional.empty()));
      }
      case Finder.Flat(CaseFiles volume, List<CaseFiles> cases) -> {
        int answer =
            Dialogs.ask(
                volume.name() + " holds " + cases.size() + " images in 2D. What are they?",
                "Separate Cases",
                "Slices of a Volume",
                "Cancel");
        yield answer == 0 ? cases : answer == 1 ? List.of(volume) : List.of();
      }
    };
  }

  /** Opens generated scans with their seeds. A pipeline that was edited or trained stays. */
  public void sample(SampleScans kind) {
    bench.tasks.run(
        "Generating the sample scans",
        () -> List.of(SampleFiles.subject(kind, 1, bench.files)),
        cases -> {
          if (bench.recipe().equals(new Recipe(bench.recipe().name(), bench.recipe().origin()))) {
            bench.use(Recipe.first(bench.catalogue));
          }
          bench.study.update(study -> study.adding(cases));
          bench.cases.add(cases, Map.of());
          bench
              .tasks
              .lane("Generating more samples")
              .run(
                  () ->
                      IntStream.rangeClosed(2, SampleFiles.SUBJECTS)
                          .mapToObj(number -> SampleFiles.subject(kind, number, bench.files))
                          .toList(),
                  more ->
                      bench.study.update(study ->
                          study.find(cases.getFirst().files()).isPresent()
                              ? study.adding(more)
                              : study));
        });
  }

  /** Puts a pipeline file or a trained file into the editor. */
  public void pipeline(Path file) {
    String name = file.getFileName().toString();
    bench.tasks.run(
        "Reading " + name,
        () ->
            name.toLowerCase(Locale.ROOT).endsWith(TRAINED)
                ? Recipe.of(name, TrainedFile.read(file))
                : new Recipe(name, PipelineFile.read(file, bench.catalogue)),
        recipe -> bench.use(recipe.with(recipe.training().or(bench.recipe()::training))));
  }

  /** Adds a mask from a file to the results of the open case. */
  public void mask(Path file) {
    bench.cases.show(
        bench.open.get().orElseThrow().files(), Map.of(file.getFileName().toString(), file));
  }

  /** Puts the seeds of a file in place of the present ones. */
  public void seeds(Path file) {
    OpenCase open = bench.open.get().orElseThrow();
    bench.tasks.run(
        "Reading the seeds",
        () -> bench.files.readLabels(file, open.grid(), open.files().options()),
        labels ->
            SeedValues.ask(labels)
                .ifPresent(seeds ->
                    bench.tasks.run(
                        "Reading the seeds",
                        () ->
                            Marking.seedsOf(
                                Request.of(open.image()).withSeeds(seeds).seeds().orElseThrow()),
                        read ->
                            bench
                                .open
                                .get()
                                .filter(open::equals)
                                .ifPresent(_ -> bench.mark(old -> old.withSeeds(read))))));
  }

  /** Asks for the voxel size of the open case, and reads it again with that. */
  public void chooseSpacing() {
    OpenCase open = bench.open.get().orElseThrow();
    String present =
        IntStream.range(0, open.grid().dimensions())
            .mapToObj(axis -> Numbers.brief(open.grid().spacing().get(axis)))
            .collect(Collectors.joining(", "));
    InputDialog dialog =
        new InputDialog(
            Dialogs.shell(),
            "Set Voxel Size",
            "In millimetres: one number, or one for each axis.",
            present,
            null);
    if (dialog.open() == InputDialog.OK) {
      bench.attempt(
          "Setting the voxel size",
          () ->
              bench.cases.reread(
                  bench.study.get().find(open.files()).orElseThrow(),
                  open.files().options().withSpacing(Coordinates.spacing(dialog.getValue()))));
    }
  }

  public void chooseImages() {
    Optional.of(Dialogs.open("Open a Scan (several files are its channels)", true))
        .filter(paths -> !paths.isEmpty())
        .ifPresent(this::open);
  }

  public void chooseFolder() {
    Dialogs.folder("Open a Data Set or a DICOM Folder").map(List::of).ifPresent(this::open);
  }

  public void chooseStudy() {
    Dialogs.open("Open a Study", false, "*" + StudyFile.ENDING).forEach(new Studies(bench)::open);
  }

  public void choosePipeline() {
    Dialogs.open("Open a Pipeline or a Trained File", false, "*.yaml;*.yml;*" + TRAINED)
        .forEach(this::pipeline);
  }

  public void chooseMask() {
    Dialogs.open("Load a Mask", false).forEach(this::mask);
  }

  public void chooseTruth() {
    Dialogs.open("Load the Ground Truth", false).forEach(bench.cases::setTruth);
  }

  public void chooseSeeds() {
    Dialogs.open("Load Seeds", false).forEach(this::seeds);
  }
}
