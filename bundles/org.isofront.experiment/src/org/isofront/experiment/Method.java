package org.isofront.experiment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.isofront.api.Kind;
import org.isofront.api.Parameter;
import org.isofront.api.Setting;
import org.isofront.api.Settings;
import org.isofront.image.InputException;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.Round;
import org.isofront.pipeline.RoundSettings;
import org.isofront.pipeline.Stage;

/**
 * One of the things that an experiment compares. The keys of the three maps are those of {@link
 * Pipeline#set}.
 *
 * @param parameters those of {@link Options} that differ from their defaults
 * @param inline a pipeline that is written out in the experiment's file
 * @param set fixed changes to the pipeline
 * @param grid values whose combinations are each run and shown, to see what they do
 * @param choose values among whose combinations the best on the training subjects is taken
 */
public record Method(
    String name,
    Map<String, String> parameters,
    Optional<Pipeline> inline,
    Map<String, String> set,
    Map<String, List<String>> grid,
    Map<String, List<String>> choose) {
  /** What runs, and what it is given. An empty text stands for none. */
  public record Options(
      @Parameter(
              value = "",
              help = "A preset or a pipeline file; without it, the preset of the method's name.")
          String pipeline,
      @Parameter(
              value = "",
              help = "A folder of masks that another tool has made, in place of a pipeline.")
          String masks,
      @Parameter(
              value = "",
              help = "The object's label in those masks, if it is not that in the truth.")
          String label,
      @Parameter(
              value = "auto",
              help =
                  "\"simulated\", \"none\", or a folder beside the data set's labels. With auto, simulated if the method is neither trained nor given a first mask.")
          String seeds,
      @Parameter(
              value = "none",
              help =
                  "First masks: the truth shrunk (\"inside\") or grown (\"outside\"), \"none\", or a folder beside the data set's labels.")
          String init,
      @Parameter(
              value = "true",
              help =
                  "Whether the method learns from the training cases, where the protocol has them.")
          boolean train) {}

  /** Returns the method that runs a preset as it is. */
  public static Method of(String preset) {
    return new Method(preset, Map.of(), Optional.empty(), Map.of(), Map.of(), Map.of());
  }

  public Options options() {
    return Settings.parse(Options.class, parameters, _ -> Optional.empty());
  }

  /** Returns the pipeline with the fixed changes. */
  public Pipeline pipeline(Catalogue catalogue) {
    return changed(inline.orElseGet(() -> catalogue.pipeline(pipelineName())), set);
  }

  /** Returns a pipeline with some changes. */
  public static Pipeline changed(Pipeline pipeline, Map<String, String> changes) {
    Pipeline changed = pipeline;
    for (Map.Entry<String, String> change : changes.entrySet()) {
      changed = changed.set(change.getKey() + "=" + change.getValue());
    }
    return changed;
  }

  /** Returns the preset or file that runs, unless the pipeline is written out. */
  public String pipelineName() {
    return parameters.getOrDefault("pipeline", name);
  }

  public Method withParameters(Map<String, String> other) {
    return new Method(name, other, inline, set, grid, choose);
  }

  /** Returns this method under another name; it runs what it ran. */
  public Method named(String other) {
    if (other.isEmpty()) {
      throw new InputException("a method needs a name; type one");
    }
    Method same =
        inline.isPresent() || parameters.containsKey("masks") ? this : running(pipelineName());
    return new Method(other, same.parameters, inline, set, grid, choose);
  }

  /** Returns this method with a preset or file in place of what it ran. */
  public Method running(String pipeline) {
    Map<String, String> other = new LinkedHashMap<>(parameters);
    other.remove("masks");
    other.put("pipeline", pipeline);
    return new Method(name, other, Optional.empty(), set, grid, choose);
  }

  /**
   * Returns the method of this name that is a folder of masks; an empty text takes the masks away.
   */
  public Method importing(String folder) {
    return folder.isEmpty()
        ? parameters.containsKey("masks") ? of(name) : this
        : of(name).withParameters(Map.of("masks", folder));
  }

  /**
   * Returns the keys of the pipeline's stages and of their parameters, each with its value in the
   * last round that has it.
   */
  public Map<String, String> keys(Catalogue catalogue) {
    Map<String, String> keys = new LinkedHashMap<>();
    for (Round round : pipeline(catalogue).rounds()) {
      for (Kind kind : Round.KINDS) {
        List<Stage> stages = round.stages(kind);
        keys.put(
            Round.key(kind),
            stages.isEmpty()
                ? "none"
                : stages.stream().map(Stage::name).collect(Collectors.joining(",")));
        for (Stage stage : stages) {
          String prefix =
              Round.key(kind) + (Round.takesSeveral(kind) ? "." + stage.id() : "") + ".";
          for (Setting setting : catalogue.require(kind, stage.name()).settings()) {
            keys.put(prefix + setting.name(), setting.textIn(stage.parameters()));
          }
        }
      }
      for (Setting setting : Settings.describe(RoundSettings.class)) {
        keys.put(setting.name(), setting.textIn(round.parameters()));
      }
    }
    return keys;
  }
}
