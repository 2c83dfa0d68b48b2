package org.isofront.fields;

import java.util.function.Function;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Potentials;
import org.isofront.image.Box;
import org.isofront.image.ScalarMap;

/** A linear field on one scan. */
record LinearPotentials(Function<Box, Cues> cues, Lattice lattice, Weights weights, int patch)
    implements Potentials {
  @Override
  public ScalarMap logOdds(Box box) {
    return map(box, box, weights::logOdds);
  }

  @Override
  public ScalarMap boundaryCost(Box box) {
    return map(box, lattice.grid().bounds(), weights::boundaryCost);
  }

  @Override
  public Energy energy(Box box) {
    return Patches.fold(
        Mosaic.energy(lattice, box, cueCount(), cues.andThen(weights::energy)), patch);
  }

  private ScalarMap map(Box box, Box limit, Function<Cues, float[]> compute) {
    return new ScalarMap(
        lattice.grid().crop(box),
        Mosaic.of(
            lattice.grid(),
            box,
            limit,
            cueCount(),
            part -> new float[][] {compute.apply(cues.apply(part))})[0]);
  }

  private int cueCount() {
    return weights.node().length + weights.edge().length;
  }
}
