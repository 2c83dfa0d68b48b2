package org.isofront.model.metamorphs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.LinkedHashSet;
import java.util.Set;
import org.isofront.api.Settings;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.numerics.Outlines;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;
import org.junit.jupiter.api.Test;

/** The contract, and what sets this model apart. */
class MetamorphsTest extends ModelContract<Metamorphs.Settings> {
  private static final Grid GRID = Grid.ofPixels(128, 128, 1);
  private static final Vec3 CENTRE = new Vec3(63.7, 64.2, 0);

  MetamorphsTest() {
    super(new Metamorphs(), Approach.FROM_INSIDE);
  }

  private static Mask twoSeeds() {
    return Phantom.of(GRID, p -> 5 - Math.hypot(Math.abs(p.x() - 64) - 22, p.y() - 64)).truth();
  }

  /** Checks of black and white, on a grey with their mean. */
  private static Phantom chequered() {
    return Phantom.ball(GRID, CENTRE, 40)
        .shaded((p, value) -> value * (((int) p.x() / 3 + (int) p.y() / 3) % 2 == 0 ? 1 : -1));
  }

  @Test
  void growsFromASmallSeedOverATexturedObject() {
    Phantom texture = chequered();
    Mask seed = Phantom.ball(GRID, new Vec3(50, 70, 0), 5).truth();
    Outcome outcome = Outcome.of(new Metamorphs(), Scene.of(texture.scan(), seed));
    assertTrue(outcome.dice(texture) > 0.97, "Dice is " + outcome.dice(texture));
    assertFalse(outcome.evolution().guides().isEmpty());
  }

  @Test
  void twoModelsThatCollideMerge() {
    Phantom texture = chequered();
    Set<Integer> counts = new LinkedHashSet<>();
    Evolution run =
        new Metamorphs().start(Scene.of(texture.scan(), twoSeeds()), Settings.of(new Metamorphs()));
    Outcome outcome =
        Outcome.watching(run, now -> counts.add(Outlines.of(now.front().mask()).size()));
    assertEquals(2, counts.iterator().next());
    assertEquals(1, Outlines.of(outcome.mask()).size());
    assertTrue(outcome.dice(texture) > 0.97);
  }

  @Test
  void theTexturedPresetTellsStripesApartByTheirDirection() {
    Phantom disc = Phantom.ball(GRID, CENTRE, 40);
    Phantom stripes =
        disc.shaded((p, value) -> Math.sin(value > 0.5 ? p.x() : p.y())).withNoise(0.2);
    float[] depth = disc.depth().values();
    Request request =
        Request.of(Image.of(stripes.intensity()))
            .withSeeds(
                Labelling.seeds(
                    LabelMap.of(
                        GRID, i -> depth[i] > 32 ? 1 : Math.abs(depth[i] + 18) < 1 ? 2 : 0)));
    Catalogue catalogue = Catalogue.fromClassPath();
    Result result =
        new Runner(catalogue)
            .segment(catalogue.pipeline("textured-metamorphs"), request, Observer.SILENT);
    double dice = result.segments().getFirst().mask().dice(disc.truth());
    assertTrue(dice > 0.9, "Dice is " + dice);
  }
}
