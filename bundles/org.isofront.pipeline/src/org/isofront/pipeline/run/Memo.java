package org.isofront.pipeline.run;

import java.util.function.Supplier;
import org.isofront.pipeline.round.Scope;
import org.isofront.pipeline.round.Shelf;

/**
 * Keeps what stages have computed, so that another run recomputes only those that changed. It lets
 * go when memory is short, and holds nothing of a service's own classes. Images and training cases
 * are told apart by identity, seeds by content.
 */
public final class Memo {
  /** Keeps nothing. */
  public static final Memo NONE = new Memo(0);

  private final Shelf shelf;

  /** Makes a memo for the given number of stage results. */
  public Memo(int capacity) {
    shelf = new Shelf(capacity);
  }

  /** Returns what all results that were taken from this memo had cost to compute. */
  public double secondsSaved() {
    return shelf.secondsSaved();
  }

  Scope scope(Supplier<Object> input) {
    return shelf.scope(input);
  }
}
