package org.isofront.fields;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.isofront.api.Progress;
import org.isofront.api.Settings;
import org.isofront.api.State;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Potentials;
import org.isofront.contract.Observed;
import org.isofront.field.cocrf.CollaborativeCrf;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.junit.jupiter.api.Test;

class MosaicTest {
  @Test
  void anEnergyBuiltFromTilesEqualsOneBuiltAtOnce() {
    Grid grid = Grid.ofPixels(300, 250, 1);
    RandomGenerator random = new SplittableRandom(1);
    CollaborativeCrf field = new CollaborativeCrf();
    Potentials potentials =
        field.potentials(
            Observed.of(ScalarMap.of(grid, _ -> random.nextGaussian()), columns -> columns[0]),
            State.EMPTY,
            Settings.of(field, "neighbours=corners"),
            Progress.NONE);
    Box box = new Box(7, 5, 0, 290, 240, 1);
    Energy tiled =
        Mosaic.energy(
            Lattice.of(grid, Neighbours.CORNERS), box, Integer.MAX_VALUE, potentials::energy);
    assertArrayEquals(potentials.energy(box).logOdds(), tiled.logOdds());
    assertArrayEquals(potentials.energy(box).couplings(), tiled.couplings());
  }
}
