package org.isofront.pipeline.run;

import org.isofront.api.Kind;
import org.isofront.api.Progress;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Observation;
import org.isofront.api.field.Solution;
import org.isofront.api.model.Evolution;

/**
 * Watches a run, on the run's own thread; by not returning, it pauses the run. What it is shown
 * lies on a round's working grid, from which {@link Placement} brings it onto the image. It must
 * not keep an observation or an evolution beyond the run, for that would keep their bundles in
 * memory.
 */
public interface Observer extends Progress {
  /** Watches nothing. */
  Observer SILENT = new Observer() {};

  /** Is shown a round's features and log-odds. */
  default void observed(Target target, Observation observation) {}

  /** Is shown the energy of a round's field, and what its solver made of it. */
  default void solved(Target target, Energy energy, Solution solution) {}

  /** Is shown the model before its first step, as iteration 0, and after each. */
  default void stepped(Target target, int iteration, Evolution evolution) {}

  /**
   * Hears how long a stage took in one round. Features count toward the stage that asks for them.
   */
  default void timed(Kind stage, double seconds) {}
}
