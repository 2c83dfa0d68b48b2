package org.isofront.levelset;

/** A way to move one band: a {@link Flow}, or a model's own, which calls {@link Band#reshape}. */
public interface Motion {
  Band band();

  /**
   * Moves the front by one step, and returns whether it has come to rest under the forces of that
   * step.
   */
  boolean advance();

  double energy();
}
