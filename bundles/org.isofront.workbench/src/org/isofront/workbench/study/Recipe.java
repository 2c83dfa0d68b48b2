package org.isofront.workbench.study;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.image.InputException;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.Round;
import org.isofront.pipeline.Stage;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Trained;

/**
 * The pipeline in the editor.
 *
 * @param name of the preset or the file from which it came
 * @param origin the pipeline as it was then
 * @param training what was last learned or loaded; it is used while it fits the pipeline
 */
public record Recipe(String name, Pipeline origin, Pipeline pipeline, Optional<Trained> training) {
  /** The preset that works from seeds. */
  public static final String SEEDED = "seeded";

  /** The preset that learns from labelled scans. */
  public static final String TRAINED = "trained";

  public Recipe(String name, Pipeline pipeline) {
    this(name, pipeline, pipeline, Optional.empty());
  }

  /** Returns the preset for seeds, or an empty pipeline if its bundle is switched off. */
  public static Recipe first(Catalogue catalogue) {
    return catalogue
        .preset(SEEDED)
        .map(preset -> new Recipe(SEEDED, preset.pipeline()))
        .orElseGet(() -> new Recipe("new", new Pipeline(List.of(new Round(Map.of(), List.of())))));
  }

  public static Recipe of(String name, Trained trained) {
    return new Recipe(name, trained.pipeline()).with(Optional.of(trained));
  }

  public Recipe with(Pipeline changed) {
    return new Recipe(name, origin, changed, training);
  }

  public Recipe with(Optional<Trained> learned) {
    return new Recipe(name, origin, pipeline, learned);
  }

  /** Returns the training, if no stage that learns has changed since. */
  public Optional<Trained> trained() {
    try {
      return training.map(learned -> learned.with(pipeline));
    } catch (InputException stale) {
      return Optional.empty();
    }
  }

  public Result segment(Runner runner, Request request, Observer observer) {
    return trained()
        .map(learned -> runner.segment(learned, request, observer))
        .orElseGet(() -> runner.segment(pipeline, request, observer));
  }

  /** Returns the name with what was changed, such as "seeded, hcf, smoothness=2". */
  public String title() {
    Set<String> changes = words(pipeline);
    changes.removeAll(words(origin));
    if (changes.isEmpty() && !pipeline.equals(origin)) {
      changes.add("edited");
    }
    return Stream.concat(Stream.of(name), changes.stream()).collect(Collectors.joining(", "));
  }

  private static Set<String> words(Pipeline pipeline) {
    Set<String> words = new LinkedHashSet<>();
    for (Round round : pipeline.rounds()) {
      round.parameters().forEach((key, value) -> words.add(key + "=" + value));
      for (Stage stage : round.stages()) {
        words.add(stage.name());
        stage.parameters().forEach((key, value) -> words.add(key + "=" + value));
      }
    }
    return words;
  }
}
