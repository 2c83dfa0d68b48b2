package org.isofront.levelset;

/** How far a site moves in one sweep. */
public abstract sealed class Pace permits Descent, Clock {
  private static final float FLATTEST = 0.85f;
  private static final float STEEPEST = 1.15f;

  Pace() {}

  /** Returns a site's next level. Threads call it for different sites at once. */
  abstract float next(Balance balance);

  /** Returns the move, in voxels, below which a site is at rest. */
  abstract float tolerance();

  /** Hears that a site is about to change sides. */
  void crossing(int site) {}

  /**
   * Returns a site's level, rescaled if φ has grown too steep or too flat. A slope near one is left
   * alone, because each rescaling shifts the front a little.
   */
  static float rescaled(Stencil stencil) {
    return stencil.level
        * Math.min(STEEPEST, Math.max(FLATTEST, stencil.steepness))
        / stencil.steepness;
  }
}
