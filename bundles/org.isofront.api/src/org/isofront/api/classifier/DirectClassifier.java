package org.isofront.api.classifier;

import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Service;
import org.isofront.image.ScalarMap;

/**
 * A service that gives log-odds from the scan and its seeds alone, without features or training.
 */
public interface DirectClassifier<S extends Record> extends Service<S> {
  /** Returns finite log-odds on the scan's grid. */
  ScalarMap logOdds(Scan scan, S settings, Progress progress);

  /** Returns whether it works from the seeds, and so needs some of both signs. */
  default boolean usesSeeds(S settings) {
    return false;
  }
}
