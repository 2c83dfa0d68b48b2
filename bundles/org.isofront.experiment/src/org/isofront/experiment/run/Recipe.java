package org.isofront.experiment.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.isofront.api.Kind;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.Round;
import org.isofront.pipeline.Stage;

/**
 * A pipeline that is ready to run.
 *
 * @param solver replaces the pipeline's own on its frozen field, where solvers are compared
 * @param versions of each service, by {@code kind/id}
 * @param key the digest of the pipeline, its services' versions, and the files that it names
 * @param solverKey the digest of the solver, likewise
 */
public record Recipe(
    Pipeline pipeline,
    Optional<Stage> solver,
    Map<String, String> versions,
    String key,
    String solverKey) {
  /** Returns whether any stage learns from labelled cases. */
  boolean learns() {
    return pipeline.rounds().stream()
        .flatMap(round -> round.stages().stream())
        .anyMatch(stage -> Set.of(Kind.CLASSIFIER, Kind.FIELD, Kind.PRIOR).contains(stage.kind()));
  }

  /** Returns what pipelines must have in common to share any of their training. */
  Object root() {
    Round first = pipeline.rounds().getFirst();
    return List.of(first.parameters(), first.stages(Kind.FEATURE), first.stages(Kind.CLASSIFIER));
  }
}
