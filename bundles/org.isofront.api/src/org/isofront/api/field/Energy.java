package org.isofront.api.field;

import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Resampling;

/**
 * E(y) = Σ −log sigmoid(yᵢ logOddsᵢ) + Σ couplings[d][i] [yᵢ ≠ yⱼ], over labels y = ±1, where j is
 * the neighbour of site i in direction d.
 *
 * @param grid the sites: voxels, or patches of them
 * @param couplings zero where the neighbour lies outside the grid
 * @param clamps sites whose label is fixed; the unmarked ones are active
 * @param first labels for a local solver to start from; it chooses for the unmarked sites
 */
public record Energy(
    Grid grid,
    Neighbourhood neighbourhood,
    float[] logOdds,
    float[][] couplings,
    Marks clamps,
    Marks first) {
  private static final int SITES_PER_TASK = 1 << 15;

  /** Makes an energy with no clamps and no first labels. */
  public Energy(ScalarMap logOdds, Neighbourhood neighbourhood, float[][] couplings) {
    this(
        logOdds.grid(),
        neighbourhood,
        logOdds.values(),
        couplings,
        new Marks(logOdds.grid()),
        new Marks(logOdds.grid()));
  }

  /**
   * Returns this energy with more sites clamped; the marks may lie on the voxels of which the sites
   * are patches.
   */
  public Energy clampedTo(Marks marks) {
    return new Energy(
        grid,
        neighbourhood,
        logOdds,
        couplings,
        Resampling.prevailing(marks, grid).over(clamps),
        first);
  }

  /** Returns this energy with a map added to its log-odds. */
  public Energy plus(ScalarMap extra) {
    float[] sum = logOdds.clone();
    Kernels.addScaled(Resampling.linear(extra, grid).values(), 1, sum);
    return new Energy(grid, neighbourhood, sum, couplings, clamps, first);
  }

  /** Returns the step in a site array for each direction. */
  public int[] steps() {
    return neighbourhood.directions().stream().mapToInt(offset -> offset.step(grid)).toArray();
  }

  /** Returns the energy of some labels. */
  public double of(Mask labels) {
    boolean[] inside = labels.inside();
    int[] steps = steps();
    return Parallel.sum(
        inside.length,
        SITES_PER_TASK,
        (from, to) -> {
          double sum = 0;
          for (int i = from; i < to; i++) {
            sum += Logistic.softplus(inside[i] ? -logOdds[i] : logOdds[i]);
            for (int d = 0; d < steps.length; d++) {
              sum +=
                  couplings[d][i] != 0 && inside[i] != inside[i + steps[d]] ? couplings[d][i] : 0;
            }
          }
          return sum;
        });
  }

  /** Returns each site's log-odds given the labels of its neighbours; a clamped site is sure. */
  public ScalarMap conditionalLogOdds(Mask labels) {
    boolean[] inside = labels.inside();
    float[] given = logOdds.clone();
    int[] steps = steps();
    for (int d = 0; d < steps.length; d++) {
      for (int i = 0; i < given.length; i++) {
        float coupling = couplings[d][i];
        if (coupling != 0) {
          given[i] += inside[i + steps[d]] ? coupling : -coupling;
          given[i + steps[d]] += inside[i] ? coupling : -coupling;
        }
      }
    }
    return ScalarMap.of(
        grid,
        i -> clamps.signs()[i] == Marks.UNMARKED ? given[i] : clamps.signs()[i] * Logistic.SURE);
  }
}
