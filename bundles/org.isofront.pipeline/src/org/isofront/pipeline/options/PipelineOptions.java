package org.isofront.pipeline.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.isofront.image.InputException;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Compatibility;
import org.isofront.pipeline.Pipeline;
import picocli.CommandLine.Option;

/** The options that choose and change a pipeline. */
public final class PipelineOptions {
  @Option(
      names = {"-p", "--pipeline"},
      paramLabel = "PIPELINE",
      description = "A preset's name, or a YAML file.")
  private Optional<String> name = Optional.empty();

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Overrides a parameter (model.smoothness=2) or swaps a stage (inference=icm).")
  private List<String> assignments = new ArrayList<>();

  /** Refuses a pipeline that is named beside a trained file. */
  public void checkAgainst(Optional<Path> trainedFile) {
    if (trainedFile.isPresent() && name.isPresent()) {
      throw new InputException("a trained file holds its pipeline; give either --trained or -p");
    }
  }

  /** Returns whether no pipeline was named and no change was asked for. */
  public boolean isEmpty() {
    return name.isEmpty() && assignments.isEmpty();
  }

  public Optional<String> name() {
    return name;
  }

  public Optional<Path> file() {
    return name.map(Path::of);
  }

  /** Returns the pipeline that was named, or else a preset, with the changes. */
  public Pipeline get(Catalogue catalogue, String preset) {
    Pipeline pipeline = changed(catalogue.pipeline(name.orElse(preset)));
    new Compatibility(catalogue).check(pipeline, 2);
    return pipeline;
  }

  public Pipeline changed(Pipeline pipeline) {
    Pipeline changed = pipeline;
    for (String assignment : assignments) {
      changed = changed.set(assignment);
    }
    return changed;
  }
}
