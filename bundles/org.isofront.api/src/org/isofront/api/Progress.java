package org.isofront.api;

import java.util.concurrent.CancellationException;

/** How work reports on itself and learns that it should stop. Any thread may call it. */
public interface Progress {
  /** Hears nothing and never cancels. */
  Progress NONE = new Progress() {};

  /** Says what is being done, and how much of it is, from 0 to 1. */
  default void report(String task, double done) {}

  /** Tells the user of a choice that was made for them. */
  default void note(String message) {}

  /**
   * Throws a {@link CancellationException} with the reason if the work should stop. Long work calls
   * it several times a second.
   */
  default void checkCancelled() {}
}
