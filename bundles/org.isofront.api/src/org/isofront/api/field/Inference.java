package org.isofront.api.field;

import org.isofront.api.Progress;
import org.isofront.api.Service;

/** A service that finds labels of low energy. */
public interface Inference<S extends Record> extends Service<S> {
  /** Returns labels that obey the clamps. The energy's arrays are not changed. */
  Solution solve(Energy energy, S settings, Progress progress);
}
