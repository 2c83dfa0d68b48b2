package org.isofront.workbench.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.io.Dataset;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.run.TrainingCase;
import org.isofront.workbench.bench.Bench;
import org.isofront.workbench.study.CaseFiles;
import org.isofront.workbench.study.Marking;
import org.isofront.workbench.study.Recipe;
import org.isofront.workbench.study.StudyCase;

/** Trains the pipeline: from a data set, or from the seeds drawn in the study's cases. */
public record Training(Bench bench) {
  /** Trains on every case that has seeds. */
  public void fromSeeds() {
    List<TrainingCase> cases =
        seeded()
            .map(known -> {
              Marking marking = known.work().orElseThrow().marking();
              return new TrainingCase(
                  known.files().name(),
                  Lazy.soft(
                      () -> bench.files.read(known.files().channels(), known.files().options())),
                  marking::labelling);
            })
            .toList();
    bench.runs.train(forStrokes(bench.recipe()), () -> cases, List.of());
  }

  /**
   * The preset for seeds learns nothing that serves another case, so the one for training stands in
   * for it.
   */
  private Recipe forStrokes(Recipe own) {
    return bench
        .catalogue
        .preset(Recipe.TRAINED)
        .filter(_ -> own.title().equals(Recipe.SEEDED))
        .map(preset -> new Recipe(preset.id(), preset.pipeline()))
        .orElse(own);
  }

  /** Returns the cases that have seeds. */
  public Stream<StudyCase> seeded() {
    return bench.study.get().cases().stream()
        .filter(
            known -> known.work().filter(work -> !work.marking().seeds().isEmpty()).isPresent());
  }

  /**
   * Trains a pipeline on a data set, which is read as the open case was.
   *
   * @param objects as the command line's labels, such as "any" or "core=1+4"; none makes each label
   *     one
   * @param holdOut whether to leave the open case out, so that its scores mean something
   */
  public void fromDataset(Recipe recipe, Path folder, List<String> objects, boolean holdOut) {
    Optional<CaseFiles> open = bench.cases.current();
    ReadOptions options =
        open.flatMap(files -> files.options().spacing())
            .map(ReadOptions.NONE::withSpacing)
            .orElse(ReadOptions.NONE);
    bench.attempt(
        "The training",
        () ->
            bench.runs.train(
                recipe,
                () ->
                    Dataset.at(folder, bench.files).entries().stream()
                        .filter(entry ->
                            !(holdOut
                                && open.filter(
                                        files -> files.includes(entry.scan().channels().getFirst()))
                                    .isPresent()))
                        .map(
                            entry -> TrainingCase.of(entry, bench.files, options, Labelling::truth))
                        .toList(),
                Target.parseAll(objects)));
  }

  public void chooseDataset() {
    new TrainingDialog(this).open();
  }
}
