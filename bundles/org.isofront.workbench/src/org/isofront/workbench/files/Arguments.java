package org.isofront.workbench.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.isofront.image.InputException;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.Cases;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.options.MarkOptions;
import org.isofront.pipeline.options.PipelineOptions;
import org.isofront.pipeline.options.ReadingOptions;
import org.isofront.pipeline.run.TrainedFile;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.Given;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.study.SeedFile;
import org.isofront.workbench.study.StudyCase;
import org.isofront.workbench.study.StudyFile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code isofront workbench} is given. The options are those of {@code segment}. */
@Command(
    name = "isofront workbench",
    description = "Open the workbench.",
    sortOptions = false,
    abbreviateSynopsis = true)
@SuppressWarnings("FieldCanBeFinal")
public final class Arguments {
  @Parameters(
      paramLabel = "PATH",
      description = "A study, a data set, or the channels of one case.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--mask",
      paramLabel = "PATH",
      description = "A mask to show and correct; up to four are compared.")
  private List<Path> masks = new ArrayList<>();

  @Option(
      names = "--truth",
      paramLabel = "PATH",
      description = "Labels against which results are scored.")
  private Optional<Path> truth = Optional.empty();

  @Option(
      names = "--each",
      paramLabel = "FOLDER",
      description = "Lists every case in a folder. Seeds, masks and truth may then be folders too.")
  private Optional<Path> folder = Optional.empty();

  @Mixin private PipelineOptions choice = new PipelineOptions();

  @Option(names = "--trained", paramLabel = "FILE.ifm", description = "A trained file.")
  private Optional<Path> trained = Optional.empty();

  @Mixin private MarkOptions marks = new MarkOptions();
  @Mixin private ReadingOptions reading = new ReadingOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      description = "Where Save Mask proposes to write.")
  private Optional<Path> output = Optional.empty();

  @Option(names = "--overlay", paramLabel = "PATH", description = "Likewise for Save Picture.")
  private Optional<Path> overlay = Optional.empty();

  @Option(
      names = "--probability",
      paramLabel = "PATH",
      description = "Likewise for Save Probability.")
  private Optional<Path> probability = Optional.empty();

  @Option(names = "--mesh", paramLabel = "PATH", description = "Likewise for Save Surface.")
  private Optional<Path> mesh = Optional.empty();

  @Option(names = "--json", hidden = true)
  boolean json;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private Arguments() {}

  /** Refuses a call that is wrong in itself; files are not opened yet. */
  public static Arguments parse(String... words) {
    Arguments arguments = new Arguments();
    try {
      new CommandLine(arguments).setExpandAtFiles(false).parseArgs(words);
    } catch (CommandLine.ParameterException wrong) {
      throw new InputException(wrong.getMessage() + "; see isofront workbench --help", wrong);
    }
    arguments.choice.checkAgainst(arguments.trained);
    boolean forACase =
        !arguments.given(Optional::of).equals(Given.NOTHING) || arguments.truth.isPresent();
    if (forACase
        && (arguments.isStudy() || arguments.paths.isEmpty() && arguments.folder.isEmpty())) {
      throw new InputException("seeds, masks and a truth belong to a case; name its images");
    }
    return arguments;
  }

  /** Returns the help, if that is what was asked for. */
  public Optional<String> help() {
    return help
        ? Optional.of(new CommandLine(new Arguments()).getUsageMessage())
        : Optional.empty();
  }

  /** Opens all that was named. */
  public void applyTo(Bench bench) {
    bench.outputs.set(
        Map.of(
                Output.MASK,
                output,
                Output.PICTURE,
                overlay,
                Output.PROBABILITY,
                probability,
                Output.SURFACE,
                mesh)
            .entrySet()
            .stream()
            .filter(given -> given.getValue().isPresent())
            .collect(
                Collectors.toUnmodifiableMap(
                    given -> given.getKey().name(),
                    given -> given.getValue().orElseThrow().toAbsolutePath())));
    if (isStudy()) {
      new Studies(bench).open(paths.getFirst());
      bench.tasks.await("Opening");
    }
    Recipe present = bench.recipe();
    if (trained.isPresent() || !choice.isEmpty()) {
      bench.tasks.run(
          "Reading the pipeline",
          () -> recipe(bench.catalogue, present),
          recipe -> bench.study.update(study -> study.with(recipe)));
    }
    bench.attempt("Opening", () -> openCases(bench));
  }

  private boolean isStudy() {
    return paths.size() == 1
        && paths.getFirst().toString().toLowerCase(Locale.ROOT).endsWith(StudyFile.ENDING);
  }

  private Recipe recipe(Catalogue catalogue, Recipe present) {
    Recipe recipe =
        trained
            .map(file -> Recipe.of(file.getFileName().toString(), TrainedFile.read(file)))
            .or(() ->
                choice
                    .name()
                    .map(name ->
                        new Recipe(
                            Path.of(name).getFileName().toString(), catalogue.pipeline(name))))
            .orElse(present);
    return recipe.with(choice.changed(recipe.pipeline()));
  }

  private void openCases(Bench bench) {
    ReadOptions typed = reading.get();
    ReadOptions options =
        typed.resampleTo().map(Path::toAbsolutePath).map(typed::withResampleTo).orElse(typed);
    Consumer<List<CaseFiles>> add =
        found ->
            bench.tasks.run(
                "Matching the files",
                () -> matched(found, bench.files),
                cases -> bench.cases.add(cases, Map.of()));
    if (folder.isPresent()) {
      bench.tasks.run(
          "Listing the cases", () -> Finder.each(folder.orElseThrow(), bench.files, options), add);
    } else if (!paths.isEmpty() && !isStudy()) {
      new Opening(bench).scans(paths, options, add);
    }
  }

  /** A folder gives each case the file of its name; a file belongs to the first case. */
  private List<StudyCase> matched(List<CaseFiles> found, ImageFiles files) {
    Map<Path, Cases> folders = new HashMap<>();
    List<StudyCase> cases = new ArrayList<>();
    for (CaseFiles scan : found) {
      Function<Path, Optional<Path>> own =
          path ->
              found.size() > 1 && Files.isDirectory(path)
                  ? Optional.of(folders.computeIfAbsent(path, _ -> Cases.in(path, files)))
                      .filter(all -> all.find(scan.name()).isPresent())
                      .map(all -> all.fileFor(scan.name()))
                  : Optional.of(path).filter(_ -> cases.isEmpty());
      cases.add(new StudyCase(truth.flatMap(own).map(scan::withTruth).orElse(scan), given(own)));
    }
    return cases;
  }

  private Given given(Function<Path, Optional<Path>> own) {
    return new Given(
        marks
            .seeds()
            .flatMap(own)
            .map(file -> new SeedFile(file, marks.background(), marks.unmarked())),
        marks.init().flatMap(own),
        masks.stream().flatMap(mask -> own.apply(mask).stream()).toList(),
        marks.points(),
        marks.backgroundPoints(),
        marks.region());
  }
}
