package org.isofront.contract;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Neighbourhood;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;

/** Random energies, and their minima by brute force, against which to test a solver. */
public final class Energies {
  private Energies() {}

  /**
   * Returns an energy with normal log-odds, couplings drawn evenly from a range, and a tenth of its
   * sites clamped.
   */
  public static Energy random(
      Grid grid, Neighbourhood neighbourhood, double least, double most, long seed) {
    RandomGenerator random = new SplittableRandom(seed);
    float[][] couplings =
        neighbourhood.directions().stream()
            .map(offset -> offset.sites(grid))
            .map(sites ->
                ScalarMap.of(
                        grid,
                        i ->
                            sites.contains(
                                    grid.coordinate(i, 0),
                                    grid.coordinate(i, 1),
                                    grid.coordinate(i, 2))
                                ? random.nextDouble(least, most)
                                : 0)
                    .values())
            .toArray(float[][]::new);
    return new Energy(ScalarMap.of(grid, _ -> random.nextGaussian(0, 2)), neighbourhood, couplings)
        .clampedTo(Marks.of(grid, _ -> random.nextInt(10) == 0 ? 2 * random.nextInt(2) - 1 : 0));
  }

  /** Returns every labelling that obeys the clamps. */
  public static Stream<Mask> labellings(Energy energy) {
    return IntStream.range(0, 1 << energy.logOdds().length)
        .mapToObj(bits -> Mask.of(energy.grid(), i -> (bits >> i & 1) == 1))
        .filter(
            labels -> Arrays.equals(energy.clamps().imposeOn(labels).inside(), labels.inside()));
  }

  /** Returns the least energy of all labellings. */
  public static double minimum(Energy energy) {
    return labellings(energy).mapToDouble(energy::of).min().orElseThrow();
  }
}
