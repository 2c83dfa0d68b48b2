package org.isofront.experiment;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.isofront.api.Parameter;
import org.isofront.api.Settings;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;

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
    return changed(
        inline.orElseGet(
            () -> catalogue.pipeline(options().pipeline.isEmpty() ? name : options().pipeline)),
        set);
  }

  /** Returns a pipeline with some changes. */
  public static Pipeline changed(Pipeline pipeline, Map<String, String> changes) {
    Pipeline changed = pipeline;
    for (Map.Entry<String, String> change : changes.entrySet()) {
      changed = changed.set(change.getKey() + "=" + change.getValue());
    }
    return changed;
  }
}
