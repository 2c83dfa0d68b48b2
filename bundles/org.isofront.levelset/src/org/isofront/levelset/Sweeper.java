package org.isofront.levelset;

import java.util.List;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.numerics.IntList;
import org.isofront.numerics.Parallel;

/**
 * Moves the sites that are awake, all from the same old levels, so that neither their order nor the
 * threads matter. A site stays awake while it or a neighbour moves; parts of the front that have
 * settled cost nothing.
 */
final class Sweeper {
  private static final int SITES_PER_TASK = 1024;

  /** Fewer sites move sooner than a second thread could fetch them into its cache. */
  private static final int FEWEST_SHARED = 6 * SITES_PER_TASK;

  private final Band band;
  private final Pace pace;
  private final boolean[] woken;
  private final IntList moving = new IntList();
  private final IntList waking = new IntList();

  Sweeper(Band band, Pace pace) {
    this.band = band;
    this.pace = pace;
    woken = new boolean[band.levels.length];
  }

  /** Moves some sites once, and returns those that are awake afterwards. */
  int[] sweep(int[] sites, RegionForce force, Tension tension, List<Term> terms) {
    int piece = sites.length < FEWEST_SHARED ? FEWEST_SHARED : SITES_PER_TASK;
    Parallel.ranges(sites.length, 2 * piece, (from, to) -> extend(sites, from, to));
    float[] values = new float[sites.length];
    float stiffness = terms.isEmpty() ? 0 : addSpeeds(terms, sites, values);
    Parallel.ranges(
        sites.length,
        piece,
        (from, to) ->
            advance(new Balance(band, force, tension, stiffness), sites, values, from, to));
    noteMoves(sites, values);
    band.move(sites, values);
    return wake();
  }

  /** Adds the terms' speeds at some sites, and returns their stiffness. */
  private float addSpeeds(List<Term> terms, int[] sites, float[] speeds) {
    FrontPoints points = BandFront.points(band, sites);
    double stiffness = 0;
    for (Term term : terms) {
      term.addSpeed(points, speeds);
      stiffness += term.stiffness();
    }
    return (float) stiffness;
  }

  private void extend(int[] sites, int from, int to) {
    for (int i = from; i < to; i++) {
      band.extendAround(sites[i]);
    }
  }

  /** Replaces each site's added speed by its next level. */
  private void advance(Balance balance, int[] sites, float[] values, int from, int to) {
    for (int i = from; i < to; i++) {
      balance.moveTo(sites[i]);
      balance.added = values[i];
      values[i] = band.allowed(sites[i], pace.next(balance));
    }
  }

  private void noteMoves(int[] sites, float[] next) {
    moving.clear();
    float tolerance = pace.tolerance();
    for (int i = 0; i < sites.length; i++) {
      float level = band.levels[sites[i]];
      boolean crosses = next[i] * level < 0;
      if (crosses) {
        pace.crossing(sites[i]);
      }
      if (Math.abs(next[i] - level) >= tolerance) {
        moving.add(sites[i]);
      }
    }
  }

  private int[] wake() {
    waking.clear();
    for (int i = 0; i < moving.size(); i++) {
      wakeAround(moving.get(i));
    }
    int[] sites = waking.toArray();
    for (int site : sites) {
      woken[site] = false;
    }
    return sites;
  }

  private void wakeAround(int voxel) {
    wakeSite(voxel);
    for (int step : band.faces.of(voxel)) {
      wakeSite(voxel + step);
    }
  }

  private void wakeSite(int voxel) {
    if (!woken[voxel] && band.isSite(voxel)) {
      woken[voxel] = true;
      waking.add(voxel);
    }
  }
}
