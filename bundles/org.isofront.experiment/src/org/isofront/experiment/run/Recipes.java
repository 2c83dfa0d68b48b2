package org.isofront.experiment.run;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.isofront.api.Kind;
import org.isofront.api.Setting;
import org.isofront.experiment.Method;
import org.isofront.experiment.Protocol;
import org.isofront.image.InputException;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Compatibility;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.Round;
import org.isofront.pipeline.Stage;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.run.Runner;
import org.osgi.framework.FrameworkUtil;

/** Makes and checks the pipelines of an experiment's methods. */
final class Recipes {
  private static final String SEED = "seed";

  /** The runner and the engines are released together, under this version. */
  static final String PLATFORM =
      Optional.ofNullable(FrameworkUtil.getBundle(Runner.class))
          .map(bundle -> bundle.getVersion().toString())
          .orElse("class path");

  private final Catalogue catalogue;
  private final Protocol protocol;
  private final Digests digests;
  private final Map<Object, Recipe> made = new HashMap<>();
  private final Map<Pipeline, Pipeline> frozen = new HashMap<>();

  Recipes(Catalogue catalogue, Protocol protocol, Digests digests) {
    this.catalogue = catalogue;
    this.protocol = protocol;
    this.digests = digests;
  }

  /** Returns the recipe of a variant with one of its candidates, in a repeat counted from 0. */
  Recipe of(Variant variant, int candidate, int repeat) {
    return made.computeIfAbsent(
        List.of(variant.name(), candidate, repeat),
        _ -> {
          try {
            return make(
                Method.changed(
                    Method.changed(variant.method().pipeline(catalogue), variant.point()),
                    variant.candidates().get(candidate)),
                repeat);
          } catch (InputException refusal) {
            throw new InputException(
                "the method " + variant.name() + ": " + refusal.getMessage(), refusal);
          }
        });
  }

  private Recipe make(Pipeline written, int repeat) {
    Compatibility compatibility = new Compatibility(catalogue);
    if (protocol.stopAt() == Protocol.Stop.END) {
      compatibility.check(written, 2);
      return recipe(written.mapStages(stage -> reseeded(stage, repeat)), Optional.empty());
    }
    int last = written.rounds().size() - 1;
    Round round =
        written
            .rounds()
            .get(last)
            .with(Kind.START, List.of())
            .with(Kind.MODEL, List.of())
            .with(Kind.PRIOR, List.of());
    Stage solver =
        round.stages(Kind.INFERENCE).stream()
            .findFirst()
            .orElseThrow(() ->
                new InputException(
                    "it has no inference to stop at; add a solver, or remove \"stop-at\""));
    Pipeline cut = written.with(last, round);
    compatibility.check(cut, 2);
    return recipe(
        frozen.computeIfAbsent(cut.with(last, round.with(Kind.INFERENCE, List.of())), _ -> cut),
        Optional.of(reseeded(solver, repeat)));
  }

  /** Moves a stage's random seed on, if it has one. */
  private Stage reseeded(Stage stage, int repeat) {
    return catalogue.require(stage.kind(), stage.name()).settings().stream()
        .filter(setting ->
            repeat > 0
                && setting.name().equals(SEED)
                && setting.type() == Setting.Type.WHOLE_NUMBER)
        .map(setting ->
            stage.with(
                SEED,
                String.valueOf(
                    new BigDecimal(
                                stage
                                    .parameters()
                                    .getOrDefault(SEED, setting.defaultValue())
                                    .strip())
                            .intValue()
                        + repeat)))
        .findFirst()
        .orElse(stage);
  }

  private Recipe recipe(Pipeline pipeline, Optional<Stage> solver) {
    Map<String, String> versions =
        versions(pipeline.rounds().stream().flatMap(round -> round.stages().stream()));
    String key =
        Digests.key(
            PLATFORM,
            PipelineFile.text(pipeline),
            versions,
            digests.of(PipelineFile.images(pipeline, catalogue), new ImageFiles(catalogue)));
    Map<String, String> ofSolver = versions(solver.stream());
    versions.putAll(ofSolver);
    return new Recipe(pipeline, solver, versions, key, Digests.key(solver, ofSolver));
  }

  private Map<String, String> versions(Stream<Stage> stages) {
    Map<String, String> versions = new TreeMap<>();
    stages
        .map(stage -> catalogue.require(stage.kind(), stage.name()))
        .forEach(entry -> versions.put(entry.kind().id() + "/" + entry.id(), entry.version()));
    return versions;
  }

  /** Returns the recipes that were made. */
  Collection<Recipe> all() {
    return made.values();
  }
}
