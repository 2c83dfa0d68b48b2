package org.isofront.experiment.run;

import java.util.Optional;
import org.isofront.pipeline.run.Target;

/**
 * One method on one case, for one object.
 *
 * @param key the digest of all that its mask depends on
 */
record Run(String key, Member member, Target target, Work work) {
  /** How a mask comes about. */
  sealed interface Work {}

  /** Another tool has made it. */
  record Import(Guide mask, Target label) implements Work {}

  /**
   * A pipeline makes it.
   *
   * @param key the digest of all that the pipeline's result depends on, and so of its frozen field
   * @param startSeed for the random labels from which a solver starts
   */
  record Segmenting(
      String key,
      Recipe recipe,
      Optional<Training> training,
      Guide seeds,
      Guide init,
      int startSeed)
      implements Work {}

  /** Returns whether solvers are compared on a field that this run shares with others. */
  Optional<String> frozenField() {
    return work instanceof Segmenting segmenting && segmenting.recipe.solver().isPresent()
        ? Optional.of(segmenting.key)
        : Optional.empty();
  }

  Optional<Training> training() {
    return work instanceof Segmenting segmenting ? segmenting.training : Optional.empty();
  }
}
