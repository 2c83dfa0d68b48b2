package org.isofront.api.model;

import java.util.List;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Service;
import org.isofront.api.State;
import org.isofront.image.Mask;

/** A service that adds a term to any deformable model. */
public interface Prior<S extends Record> extends Service<S> {
  /**
   * Learns from the true masks of the training cases, each on its own grid. There are none in a run
   * without training.
   */
  default State learn(List<Mask> masks, S settings, Progress progress) {
    return State.EMPTY;
  }

  Term term(Scan scan, Shape start, State state, S settings);
}
