package org.isofront.api.feature;

import org.isofront.api.Scan;
import org.isofront.api.Service;
import org.isofront.api.State;

/** A service that describes voxels by numbers. */
public interface FeatureExtractor<S extends Record> extends Service<S> {
  /**
   * Chooses, once for all training scans, whatever must then be the same for each scan, such as a
   * patch size.
   *
   * @param scan a typical training scan
   */
  default State configure(Scan scan, S settings) {
    return State.EMPTY;
  }

  /** Prepares the features of one scan. Their names must not depend on its size or its values. */
  FeatureSource prepare(Scan scan, State configuration, S settings);
}
