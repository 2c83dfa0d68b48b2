package org.isofront.fields;

import java.util.Arrays;
import org.isofront.api.Progress;
import org.isofront.api.Status;
import org.isofront.api.field.Solution;

/**
 * Lets each active site in turn take its better label. A sweep passes over the sites whose
 * neighbours have not changed.
 */
public final class GreedyDescent {
  private final boolean[] stale;

  /**
   * As long as {@link #stale} and all false, so that the next stale site is their first mismatch.
   */
  private final boolean[] none;

  private GreedyDescent(int sites) {
    stale = new boolean[sites];
    none = new boolean[sites];
    Arrays.fill(stale, true);
  }

  /** Sweeps until a local minimum is reached, or the sweeps are used up. */
  public static Solution of(SiteLabels labels, int sweeps, Progress progress) {
    GreedyDescent descent = new GreedyDescent(labels.size());
    for (int sweep = 0; sweep < sweeps; sweep++) {
      progress.checkCancelled();
      labels.inSlabs(descent::sweep);
      labels.endIteration();
      if (Arrays.equals(descent.stale, descent.none)) {
        return labels.solution(Status.CONVERGED);
      }
    }
    return labels.solution(Status.LIMIT_REACHED);
  }

  private void sweep(SiteLabels labels, int from, int to) {
    for (int site = next(from, to); site < to; site = next(site + 1, to)) {
      stale[site] = false;
      double conditional = labels.conditional(site);
      if (conditional * labels.sign(site) < 0 && labels.isActive(site)) {
        labels.set(site, SiteLabels.favoured(conditional), conditional);
        for (int arc = 0; arc < labels.arcs(); arc++) {
          if (labels.coupling(site, arc) != 0) {
            stale[labels.neighbour(site, arc)] = true;
          }
        }
      }
    }
  }

  private int next(int from, int to) {
    if (from == to || stale[from]) {
      return from;
    }
    int same = Arrays.mismatch(stale, from, to, none, 0, to - from);
    return same < 0 ? to : from + same;
  }
}
