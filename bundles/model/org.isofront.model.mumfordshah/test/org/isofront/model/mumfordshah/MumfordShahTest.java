package org.isofront.model.mumfordshah;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.isofront.api.Scan;
import org.isofront.api.model.Scene;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.levelset.Band;
import org.isofront.levelset.Intensities;
import org.isofront.model.chanvese.ChanVese;
import org.junit.jupiter.api.Test;

/** The contract, and what smooth regions add to constant ones. */
class MumfordShahTest extends ModelContract<MumfordShah.Settings> {
  private static final Phantom RAMPED =
      Phantom.clean(Grid.ofPixels(110, 100, 1), p -> 30 - p.minus(new Vec3(55, 50, 0)).length())
          .shaded((p, value) -> value + p.x() / 40);

  MumfordShahTest() {
    super(new MumfordShah(), Approach.FROM_INSIDE);
  }

  @Test
  void itPartsRegionsWithRampsThatDefeatChanVese() {
    Scene scene = Scene.of(RAMPED.withNoise(0.08).scan(), RAMPED.grown(-8));
    assertTrue(Outcome.of(new ChanVese(), scene).dice(RAMPED) < 0.8);
    double dice = Outcome.of(new MumfordShah(), scene).dice(RAMPED);
    assertTrue(dice > 0.98, "Dice " + dice);
  }

  @Test
  void theApproximationIsNearerToTheCleanImageThanTheNoisyOneIs() {
    Scan scan = RAMPED.withNoise(0.15).scan();
    float[] clean = scan.normalisation(0).apply(RAMPED.intensity()).values();
    float[] smooth =
        Outcome.of(new MumfordShah(), Scene.of(scan, RAMPED.grown(-3)), "scale=4")
            .evolution()
            .maps()
            .get("approximation")
            .values();
    ToDoubleFunction<float[]> error =
        values ->
            IntStream.range(0, clean.length)
                .mapToDouble(i -> Math.pow(values[i] - clean[i], 2))
                .sum();
    assertTrue(error.applyAsDouble(smooth) < error.applyAsDouble(scan.channel(0).values()) / 4);
  }

  @Test
  void theForceIsTheEnergysLossWhenAVoxelChangesSides() {
    Band band = Band.at(RAMPED.depth());
    SmoothRegions force =
        new SmoothRegions(band, new Intensities(RAMPED.scan().channels(), List.of()), 6);
    double before = force.energy(band);
    int voxel = RAMPED.grid().index(55, 18, 0);
    band.reshape(ScalarMap.of(RAMPED.grid(), i -> i == voxel ? 1 : RAMPED.depth().values()[i]));
    assertTrue(force.at(voxel) < -0.5);
    assertEquals(before - force.energy(band), force.at(voxel), 1e-3);
  }
}
