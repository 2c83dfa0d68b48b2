package org.isofront.levelset;

/**
 * The quickest way to rest: each site takes the longest step that is stable for it alone, a damped
 * Newton step on its own balance of forces. A site that keeps its direction gathers momentum
 * (Polyak's heavy ball), and one that turns back shortens its steps, which calms terms of unknown
 * stiffness. The front rests where a flow in time would, but gets there by another path.
 */
final class Descent extends Pace {
  private static final float LONGEST = 0.8f;
  private static final float MOMENTUM = 0.6f;
  private static final float MARGIN = 1.1f;
  private static final float HYSTERESIS = 0.15f;
  private static final float TICKS_PER_VOXEL = 100;

  /** A turn halves the step, and two steps straight on restore it. */
  private static final float[] GAINS = {
    1, 0.71f, 0.5f, 0.35f, 0.25f, 0.18f, 0.125f, 0.09f, 0.06f, 0.04f, 0.03f
  };

  private final Band band;
  private final float inertia;
  private final float tolerance;
  private final boolean keepsThinParts;
  private final byte[] lastMoves;
  private final byte[] cautions;
  private final byte[] crossings;

  /**
   * Makes a descent in which a speed as large as the inertia moves a front without tension by about
   * a voxel.
   */
  Descent(Band band, float inertia, float tolerance, boolean keepsThinParts) {
    this.band = band;
    this.inertia = inertia;
    this.tolerance = tolerance;
    this.keepsThinParts = keepsThinParts;
    lastMoves = new byte[band.levels.length];
    cautions = new byte[band.levels.length];
    crossings = new byte[band.levels.length];
  }

  @Override
  float next(Balance balance) {
    Stencil stencil = balance.stencil;
    int site = stencil.voxel;
    float drag = inertia + MARGIN * balance.cost * stencil.stiffness();
    float mobility =
        1 / (drag + Math.max(0, balance.decline) + balance.addedStiffness / stencil.gradient);
    float move = balance.speed() * mobility + rescaled(stencil) - stencil.level;
    float last = lastMoves[site] / TICKS_PER_VOXEL;
    boolean turns = move * last < 0;
    int caution =
        turns ? Math.min(GAINS.length - 1, cautions[site] + 2) : Math.max(0, cautions[site] - 1);
    move = GAINS[caution] * (turns ? move : move + MOMENTUM * last * drag * mobility);
    float next = stencil.level + (Math.abs(move) > LONGEST ? Math.copySign(LONGEST, move) : move);
    if (next * stencil.level <= 0 && !mayCross(balance, drag)) {
      next = stencil.level / 2;
    }
    next = band.allowed(site, next);
    cautions[site] = (byte) caution;
    lastMoves[site] = (byte) ((next - stencil.level) * TICKS_PER_VOXEL);
    return next;
  }

  /**
   * A voxel changes sides only if the forces at its own centre agree, so no long step leaps a wall.
   * The forces jump a little when it does, so each return takes a stronger push, or it could swing
   * forever.
   */
  private boolean mayCross(Balance balance, float drag) {
    float side = Math.signum(balance.stencil.level);
    float push =
        balance.region
            + balance.added
            + balance.addedStiffness * balance.stencil.level / balance.stencil.gradient;
    boolean held = keepsThinParts && balance.stencil.isThin() && push * side > 0;
    return !held
        && (push + balance.pull) * side < -HYSTERESIS * crossings[balance.stencil.voxel] * drag;
  }

  @Override
  float tolerance() {
    return tolerance;
  }

  /** Hands a site's momentum on to the voxels that become sites. */
  @Override
  void crossing(int site) {
    crossings[site] = (byte) Math.min(Byte.MAX_VALUE, crossings[site] + 1);
    for (int step : band.faces.of(site)) {
      if (!band.isSite(site + step)) {
        lastMoves[site + step] = lastMoves[site];
      }
    }
  }
}
