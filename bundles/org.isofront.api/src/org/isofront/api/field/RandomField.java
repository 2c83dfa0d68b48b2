package org.isofront.api.field;

import java.util.List;
import java.util.function.Function;
import org.isofront.api.Progress;
import org.isofront.api.Service;
import org.isofront.api.State;

/** A service that turns what is seen in a scan into an {@link Energy}. */
public interface RandomField<S extends Record> extends Service<S> {
  /**
   * Learns from labelled cases, or from strokes on one. A field that has nothing to learn need not
   * override it.
   *
   * @param examples may be empty, or hold no neighbours that differ; then the field takes sound
   *     defaults
   * @param solver is the pipeline's inference, for choices made by held-back Dice
   */
  default State train(
      List<Example> examples, Function<Energy, Solution> solver, S settings, Progress progress) {
    return State.EMPTY;
  }

  Potentials potentials(Observation observation, State state, S settings, Progress progress);
}
