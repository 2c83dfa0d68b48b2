package org.isofront.api.classifier;

import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Service;
import org.isofront.api.State;
import org.isofront.image.ScalarMap;

/**
 * A service that learns log-odds from patches of labelled scans, without features. It is trained
 * once, on all cases, since it is taken to be too slow for cross-fitting.
 */
public interface PatchClassifier<S extends Record> extends Service<S> {
  /** Learns from patches. The same patches give the same state. */
  State fit(Patches patches, S settings, Progress progress);

  /** Returns finite log-odds on the scan's grid. */
  ScalarMap logOdds(Scan scan, State state, S settings, Progress progress);
}
