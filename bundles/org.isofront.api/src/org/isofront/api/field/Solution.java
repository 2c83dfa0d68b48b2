package org.isofront.api.field;

import java.util.Arrays;
import java.util.function.Supplier;
import org.isofront.api.Status;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Lazy;

/**
 * What a solver found, on the energy's grid. The parts that not every run needs are computed on
 * demand.
 *
 * @param logOdds of the marginals, or of each site given its final neighbours
 * @param energies after each iteration; the last is that of the labels
 */
public record Solution(
    Mask labels,
    Supplier<ScalarMap> logOdds,
    Supplier<double[]> energies,
    int iterations,
    Status status) {
  /**
   * Returns the solution of a solver that gives labels only.
   *
   * @param excess by how much the energy after each iteration lay above that of the labels
   */
  public static Solution ofLabels(Energy energy, Mask labels, double[] excess, Status status) {
    return new Solution(
        labels,
        Lazy.of(() -> energy.conditionalLogOdds(labels)),
        Lazy.of(() -> {
          double last = energy.of(labels);
          return Arrays.stream(excess).map(above -> last + above).toArray();
        }),
        excess.length,
        status);
  }
}
