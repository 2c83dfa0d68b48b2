package org.isofront.model.meanseparation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.isofront.api.Scan;
import org.isofront.api.model.Scene;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.levelset.Band;
import org.isofront.levelset.Intensities;
import org.isofront.levelset.Partition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract, the paper's own flow, and three regions. */
class MeanSeparationTest extends ModelContract<MeanSeparation.Settings> {
  private static final Grid GRID = Grid.ofPixels(100, 60, 1);
  private static final Phantom LEFT =
      Phantom.clean(GRID, p -> 20 - p.minus(new Vec3(31, 30, 0)).length());
  private static final Phantom RIGHT =
      Phantom.clean(
          GRID,
          p ->
              Math.min(
                  18 - p.minus(new Vec3(64, 30, 0)).length(),
                  p.minus(new Vec3(31, 30, 0)).length() - 20));
  private static final Scan BOTH =
      LEFT.shaded((p, value) -> value - 0.8 * RIGHT.intensity().interpolate(p.x(), p.y(), 0))
          .withNoise(0.05)
          .scan();

  MeanSeparationTest() {
    super(new MeanSeparation(), Approach.FROM_INSIDE);
  }

  @Test
  void thePapersFlowFindsALargeObject() {
    assertTrue(
        Outcome.of(
                    new MeanSeparation(),
                    Scene.of(LEFT.withNoise(0.05).scan(), LEFT.grown(-8)),
                    "balance=0",
                    "smoothness=0.2")
                .dice(LEFT)
            > 0.96);
  }

  @Test
  void twoFrontsPartABrightAndADarkObjectThatTouch() {
    Mask start = Mask.of(GRID, i -> LEFT.depth().values()[i] > 8 || RIGHT.depth().values()[i] > 8);
    LabelMap found =
        Outcome.of(new MeanSeparation(), Scene.of(BOTH, start), "regions=3")
            .evolution()
            .phases()
            .orElseThrow();
    assertTrue(found.mask(label -> label == 1).dice(LEFT.truth()) > 0.96);
    assertTrue(found.mask(label -> label == 2).dice(RIGHT.truth()) > 0.96);
  }

  @Test
  void threeRegionsFromAStartOfOnePartAreRefused() {
    assertThrows(
        InputException.class,
        () -> Outcome.of(new MeanSeparation(), Scene.of(BOTH, LEFT.grown(-8)), "regions=3"));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void theForceIsTheEnergysLossWhenAVoxelChangesSides(int regions) {
    List<Band> bands = List.of(Band.at(LEFT.depth()), Band.at(RIGHT.depth()));
    Intensities statistics =
        new Intensities(
            List.of(BOTH.channel(0), BOTH.channel(0).map(value -> value * value)), List.of());
    Partition partition =
        new Partition(
            bands.subList(0, regions - 1),
            regions == 2 ? new int[] {0, 1} : new int[] {0, 1, 2, 1},
            statistics);
    Separation force = new Separation(partition, 0, statistics::values, 0.5);
    double before = force.energy(bands.getFirst());
    for (int voxel : new int[] {GRID.index(5, 5, 0), GRID.index(64, 30, 0)}) {
      bands.getFirst().reshape(ScalarMap.of(GRID, i -> i == voxel ? 1 : LEFT.depth().values()[i]));
      assertEquals(
          before - force.energy(bands.getFirst()),
          force.at(voxel),
          0.01 * Math.abs(force.at(voxel)));
    }
  }
}
