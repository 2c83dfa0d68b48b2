package org.isofront.workbench.study;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.isofront.api.State;
import org.isofront.image.InputException;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.run.StateFile;
import org.isofront.pipeline.run.TrainedFile;

/**
 * Studies in format 1: one {@link State} tree with the pipeline, its training, and each case's
 * marks and results. Scans stay in their own files. Maps, replays and the steps of undo are not
 * stored.
 */
public final class StudyFile {
  public static final String ENDING = ".ifs";

  private static final int FORMAT = 1;

  private final Path file;

  /** A study, with the case that was open. */
  public record Saved(Study study, Optional<CaseFiles> open) {}

  public StudyFile(Path file) {
    this.file = file.toAbsolutePath().normalize();
  }

  public void write(Saved saved) {
    Study study = saved.study();
    Recipe recipe = study.recipe();
    StateFile.write(
        State.ofVersion(FORMAT)
            .with("cases", study.cases().stream().map(this::state).toList())
            .with(
                "open",
                saved
                    .open()
                    .map(study.cases().stream().map(StudyCase::files).toList()::indexOf)
                    .orElse(-1))
            .with("truth-object", study.truthObject())
            .with("name", recipe.name())
            .with("origin", PipelineFile.text(recipe.origin()))
            .with("pipeline", PipelineFile.text(recipe.pipeline()))
            .with("training", recipe.training().map(TrainedFile::state).stream().toList()),
        file);
  }

  public Saved read() {
    State state;
    try {
      state = StateFile.read(file);
    } catch (NoSuchFileException absent) {
      throw new InputException(file + " does not exist; check its name", absent);
    } catch (IOException failure) {
      throw damaged(failure);
    }
    if (state.version() > FORMAT) {
      throw StateFile.wrongFormat(file, state, FORMAT);
    }
    try {
      return saved(state);
    } catch (InputException
        | IndexOutOfBoundsException
        | NoSuchElementException
        | IllegalArgumentException failure) {
      throw damaged(failure);
    }
  }

  private InputException damaged(Exception cause) {
    return new InputException(file + " is cut off or is no study; copy it anew", cause);
  }

  private Saved saved(State state) {
    List<StudyCase> cases = state.children("cases").stream().map(this::studyCase).toList();
    Recipe recipe =
        new Recipe(
            state.text("name"),
            PipelineFile.parse(state.text("origin"), file.toString()),
            PipelineFile.parse(state.text("pipeline"), file.toString()),
            first(state, "training").map(training -> TrainedFile.trained(training, file)));
    int open = (int) state.number("open");
    return new Saved(
        new Study(cases, recipe, state.text("truth-object")),
        open < 0 ? Optional.empty() : Optional.of(cases.get(open).files()));
  }

  private State state(StudyCase known) {
    CaseFiles files = known.files();
    ReadOptions options = files.options();
    Given given = known.given();
    return State.EMPTY
        .with("name", files.name())
        .with("channels", paths(files.channels().stream()))
        .with("truth", paths(files.truth().stream()))
        .with("spacing", WorkStates.numbers(options.spacing().stream()))
        .with("series", WorkStates.texts(options.series()))
        .with("resample-to", paths(options.resampleTo().stream()))
        .with("even-slices", options.evenSlices() ? 1 : 0)
        .with(
            "seeds",
            given
                .seeds()
                .map(seeds ->
                    state(seeds.path())
                        .with("values", new int[] {seeds.background(), seeds.unmarked()}))
                .stream()
                .toList())
        .with("start", paths(given.start().stream()))
        .with("masks", paths(given.masks().stream()))
        .with("points", WorkStates.texts(given.points()))
        .with("background-points", WorkStates.texts(given.backgroundPoints()))
        .with("region", WorkStates.texts(given.region().stream().toList()))
        .with("work", known.work().map(WorkStates::state).stream().toList());
  }

  private StudyCase studyCase(State state) {
    ReadOptions options =
        new ReadOptions(
            WorkStates.points(state.doubles("spacing")).stream().findFirst(),
            WorkStates.texts(state, "series"),
            first(state, "resample-to").map(this::path),
            state.number("even-slices") != 0);
    return new StudyCase(
        new CaseFiles(
            state.text("name"),
            state.children("channels").stream().map(this::path).toList(),
            options,
            first(state, "truth").map(this::path)),
        new Given(
            first(state, "seeds")
                .map(seeds ->
                    new SeedFile(path(seeds), seeds.ints("values")[0], seeds.ints("values")[1])),
            first(state, "start").map(this::path),
            state.children("masks").stream().map(this::path).toList(),
            WorkStates.texts(state, "points"),
            WorkStates.texts(state, "background-points"),
            WorkStates.texts(state, "region").stream().findFirst()),
        first(state, "work").map(WorkStates::work));
  }

  private List<State> paths(Stream<Path> paths) {
    return paths.map(this::state).toList();
  }

  /** Both forms are kept, so that a study may move with its scans or without them. */
  private State state(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    Path relative =
        Objects.equals(absolute.getRoot(), file.getRoot())
            ? file.resolveSibling("").relativize(absolute)
            : absolute;
    return State.EMPTY
        .with("absolute", absolute.toString())
        .with("relative", relative.toString().replace(File.separatorChar, '/'));
  }

  private Path path(State state) {
    Path near = file.resolveSibling(state.text("relative")).normalize();
    return Files.exists(near) ? near : Path.of(state.text("absolute"));
  }

  private static Optional<State> first(State state, String key) {
    return state.children(key).stream().findFirst();
  }
}
