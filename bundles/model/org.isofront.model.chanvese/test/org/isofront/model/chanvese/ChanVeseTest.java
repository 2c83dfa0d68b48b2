package org.isofront.model.chanvese;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.model.Scene;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.levelset.Band;
import org.isofront.levelset.Intensities;
import org.isofront.numerics.Regions;
import org.junit.jupiter.api.Test;

/** The contract, and the faults that users report of region models. */
class ChanVeseTest extends ModelContract<ChanVese.Settings> {
  private static final Grid GRID = Grid.ofPixels(100, 60, 1);
  private static final Vec3 LEFT = new Vec3(27, 29.5, 0);
  private static final Vec3 RIGHT = new Vec3(73, 29.5, 0);

  ChanVeseTest() {
    super(new ChanVese(), Approach.FROM_INSIDE);
  }

  private static double discs(Vec3 point, double radius) {
    return radius - Math.min(point.minus(LEFT).length(), point.minus(RIGHT).length());
  }

  private static Outcome fromTheLeft(Scan scan, String... changes) {
    return Outcome.of(new ChanVese(), Scene.of(scan, Phantom.ball(GRID, LEFT, 8).truth()), changes);
  }

  @Test
  void smoothingStopsTheFrontAtANeckTwoPixelsWide() {
    Phantom joined =
        Phantom.of(
            GRID,
            p ->
                Math.max(
                    discs(p, 18), Math.min(1 - Math.abs(p.y() - 29.5), 20 - Math.abs(p.x() - 50))));
    assertTrue(
        fromTheLeft(joined.scan(), "smoothness=2").dice(Phantom.ball(GRID, LEFT, 18)) > 0.98);
    assertTrue(fromTheLeft(joined.scan(), "smoothness=0.1").dice(joined) > 0.98);
  }

  @Test
  void aLookAlikeBehindAWallOfOnePixelIsNotTaken() {
    Phantom walled =
        Phantom.of(GRID, p -> Math.min(discs(p, 26), Math.abs(p.x() - 50) - 0.5))
            .shaded((p, value) -> p.x() == 50 ? 0 : value);
    assertTrue(fromTheLeft(walled.scan()).mask().bounds().x1() <= 50);
  }

  @Test
  void aFrontSplitsAroundTwoObjects() {
    Phantom two = Phantom.of(GRID, p -> discs(p, 15));
    assertTrue(Outcome.of(new ChanVese(), Scene.of(two.scan(), two.grown(10))).dice(two) > 0.98);
  }

  @Test
  void twoFrontsMergeInOneObject() {
    Phantom one = Phantom.of(GRID, p -> discs(p, 26));
    assertTrue(Outcome.of(new ChanVese(), Scene.of(one.scan(), one.grown(-18))).dice(one) > 0.99);
  }

  @Test
  void anObjectThatShowsInOneOfTwoChannelsIsFound() {
    Phantom disc = Phantom.ball(GRID, LEFT, 18);
    ScalarMap blank = disc.mapped(_ -> 0).intensity();
    assertTrue(fromTheLeft(Scan.of(Image.of(blank, disc.intensity()))).dice(disc) > 0.98);
  }

  @Test
  void heavyNoiseLeavesNoHoles() {
    Phantom disc = Phantom.ball(GRID, LEFT, 22).withNoise(0.35);
    Mask mask = fromTheLeft(disc.scan()).mask();
    assertTrue(mask.dice(disc.truth()) > 0.97);
    assertEquals(Regions.fillHoles(mask).count(), mask.count());
  }

  @Test
  void theEnergyFallsFromStepToStep() {
    Scene scene =
        Scene.of(Phantom.ball(GRID, LEFT, 25).scan(), Phantom.ball(GRID, LEFT, 5).truth());
    List<Double> trace = new ArrayList<>();
    Outcome.watching(
        new ChanVese().start(scene, Settings.of(new ChanVese())),
        evolution -> trace.add(evolution.energy()));
    for (int step = 1; step < trace.size(); step++) {
      assertTrue(trace.get(step) < 1.001 * trace.get(step - 1), trace.toString());
    }
    assertTrue(trace.getLast() < trace.getFirst() / 5, trace.toString());
  }

  @Test
  void theForceIsTheEnergysLossWhenAVoxelChangesSides() {
    Phantom disc = Phantom.ball(GRID, LEFT, 20);
    Band band = Band.at(disc.depth().map(depth -> depth - 4));
    RegionMeans force =
        new RegionMeans(
            band, new Intensities(disc.scan().channels(), List.of()), OptionalDouble.of(0));
    double before = force.energy(band);
    for (int voxel : new int[] {GRID.index(27, 11, 0), GRID.index(90, 5, 0)}) {
      band.reshape(ScalarMap.of(GRID, i -> i == voxel ? 1 : disc.depth().values()[i] - 4));
      assertEquals(before - force.energy(band), force.at(voxel), 0.01);
    }
  }
}
