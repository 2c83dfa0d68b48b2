package org.isofront.levelset;

import java.util.BitSet;

/**
 * A front has converged when it comes to rest and hardly a voxel changed sides since its forces
 * were last updated. One that never rests has converged once it only trembles: for several steps,
 * no voxel crossed in a direction that was new to it. Each voxel can do that just twice, so every
 * run ends.
 */
final class StoppingRule implements Band.Listener {
  private static final double NEGLIGIBLE_SHARE = 0.01;
  private static final int PATIENCE = 6;

  private final Band band;
  private final BitSet entered = new BitSet();
  private final BitSet left = new BitSet();
  private int crossings;
  private int idleSteps;

  StoppingRule(Band band) {
    this.band = band;
  }

  @Override
  public void crossed(int from, int to, boolean nowInside) {
    BitSet seen = nowInside ? entered : left;
    crossings += to - from;
    if (seen.nextClearBit(from) < to) {
      seen.set(from, to);
      idleSteps = 0;
    }
  }

  /** Judges the step that has just ended. */
  boolean hasConverged(boolean atRest) {
    boolean still = atRest && crossings <= NEGLIGIBLE_SHARE * band.siteCount();
    crossings = 0;
    idleSteps++;
    return still || idleSteps > PATIENCE;
  }
}
