package org.isofront.api;

import java.util.Locale;

/** Where an iteration stands. */
public enum Status {
  RUNNING,
  CONVERGED,
  LIMIT_REACHED,
  VANISHED,
  CANCELLED;

  /** Returns the words that users see, such as "limit reached". */
  public String text() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
