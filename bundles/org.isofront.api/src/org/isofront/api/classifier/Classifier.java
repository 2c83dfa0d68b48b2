package org.isofront.api.classifier;

import java.util.Set;
import org.isofront.api.Progress;
import org.isofront.api.Service;
import org.isofront.api.State;
import org.isofront.api.Trait;

/** A service that learns log-odds from the features of labelled voxels. */
public interface Classifier<S extends Record> extends Service<S> {
  /** Learns from samples, which hold both labels. The same samples give the same state. */
  State fit(Samples samples, S settings, Progress progress);

  Predictor predictor(State state, S settings);

  @Override
  default Set<Trait> needs(S settings) {
    return Set.of(Trait.FEATURES);
  }
}
