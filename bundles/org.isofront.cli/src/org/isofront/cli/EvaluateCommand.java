package org.isofront.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.isofront.image.Mask;
import org.isofront.pipeline.io.Case;
import org.isofront.pipeline.io.Cases;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.io.ReadOptions;
import org.isofront.pipeline.options.ReadingOptions;
import org.isofront.pipeline.report.Scoring;
import org.isofront.pipeline.run.Target;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores masks against the truth. */
@Command(
    name = "evaluate",
    description =
        "Score a mask against the truth, or a folder of masks against a folder of truths.")
@SuppressWarnings("NullAway.Init")
final class EvaluateCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "RESULT", description = "A mask, or a folder of masks.")
  private Path results;

  @Parameters(
      index = "1",
      paramLabel = "TRUTH",
      description = "The true labels, or a folder of them, matched by case name.")
  private Path truths;

  @Option(
      names = "--label",
      paramLabel = "SPEC",
      description = "An object to score: 3, 1+4, core=1+4 or any. Without it, each label is one.")
  private List<String> labels = new ArrayList<>();

  @Mixin private ReadingOptions reading;

  @Option(names = "--json", description = "Print one JSON object per case and object.")
  private boolean json;

  @Override
  public Integer call() {
    List<Target> wanted = Target.parseAll(labels);
    ImageFiles files = files();
    ReadOptions options = reading.get();
    Scoring scoring = new Scoring(catalogue());
    ScoreTable table = new ScoreTable(scoring.scores());
    Map<Path, Cases> folders = new HashMap<>();
    BiFunction<Path, Case, Path> file =
        (path, scan) ->
            Files.isDirectory(path)
                ? folders.computeIfAbsent(path, _ -> Cases.in(path, files)).fileFor(scan.name())
                : path;
    int status =
        eachCase(
            cases(wanted, files),
            scan -> {
              Map<Path, MaskPair> pairs = new HashMap<>();
              Function<Path, MaskPair> pair =
                  place ->
                      pairs.computeIfAbsent(
                          place,
                          _ -> {
                            MaskPair read =
                                MaskPair.read(
                                    file.apply(place, scan),
                                    file.apply(truths, scan),
                                    files,
                                    options);
                            return wanted.isEmpty() ? read.matched() : read;
                          });
              for (Target target : wanted.isEmpty() ? pair.apply(results).targets() : wanted) {
                score(scan.name(), target, pair.apply(resultsOf(target)), scoring, table);
              }
            });
    table.tables().forEach(terminal()::print);
    return status;
  }

  /** Objects that nest lie in a folder each. */
  private Path resultsOf(Target target) {
    Path own = results.resolve(target.fileName());
    return Files.isDirectory(own) ? own : results;
  }

  /** Returns the cases of the truth, so that a missing result cannot pass unnoticed. */
  private List<Case> cases(List<Target> wanted, ImageFiles files) {
    if (!Files.isDirectory(results) || !Files.isDirectory(truths)) {
      return List.of(Cases.of(List.of(Files.isDirectory(results) ? truths : results), files));
    }
    List<Case> cases = Cases.in(truths, files).all();
    Set<String> known = cases.stream().map(Case::name).collect(Collectors.toSet());
    List<String> unscored =
        Cases.in(wanted.isEmpty() ? results : resultsOf(wanted.getFirst()), files).all().stream()
            .map(Case::name)
            .filter(name -> !known.contains(name))
            .toList();
    if (!unscored.isEmpty()) {
      terminal()
          .note(
              unscored.size()
                  + " result(s) have no truth and are not scored, such as "
                  + unscored.getFirst());
    }
    return cases;
  }

  private void score(String name, Target target, MaskPair pair, Scoring scoring, ScoreTable table) {
    Mask found = target.in(pair.result());
    Mask truth = target.in(pair.truth());
    Map<String, Double> values = scoring.measure(found, truth);
    String empty = Scoring.emptiness(found, truth);
    if (found.isEmpty()
        && !truth.isEmpty()
        && Collections.disjoint(pair.result().values(), pair.truth().values())
        && !pair.result().values().isEmpty()) {
      terminal()
          .note(
              name
                  + ": the result has the labels "
                  + pair.result().values()
                  + " and the truth "
                  + pair.truth().values()
                  + "; to score them as one object, add --label any");
    }
    if (json) {
      Map<String, Object> object = new LinkedHashMap<>();
      object.put("name", name);
      object.put("label", target.name());
      object.putAll(values);
      object.put("unit", truth.grid().unit().symbol());
      object.put("empty", empty.isEmpty() ? false : empty);
      terminal().json(object);
    } else {
      table.add(
          name, target.name(), truth.grid(), values, empty.isEmpty() ? "" : "empty: " + empty);
    }
  }
}
