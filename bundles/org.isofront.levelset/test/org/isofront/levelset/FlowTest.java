package org.isofront.levelset;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleUnaryOperator;
import org.isofront.api.Progress;
import org.isofront.api.Status;
import org.isofront.api.model.FrontPoints;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.contract.Variation;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine against geometry. */
class FlowTest {
  private static Phantom ball(Grid grid, double radius) {
    Vec3 centre =
        grid.world(
            Vec3.of(axis -> grid.size(axis) == 1 ? 0 : grid.size(axis) / 2.0 - 0.3 - 0.1 * axis));
    return Phantom.ball(grid, centre, radius);
  }

  private static Flow flow(Phantom phantom) {
    return new Flow(Band.at(phantom.depth()), Progress.NONE);
  }

  private static double radiusAfter(Flow flow, double time, double step) {
    flow.inStepsOf(step);
    for (int i = 0; i < Math.round(time / step); i++) {
      flow.advance();
    }
    double volume = flow.band().front().mask().volume();
    return flow.band().grid().dimensions() == 2
        ? Math.sqrt(volume / Math.PI)
        : Math.cbrt(volume * 3 / (4 * Math.PI));
  }

  @Test
  void aCircleShrinksAtItsCurvature() {
    Flow flow = flow(ball(Grid.ofPixels(64, 64, 1), 25)).with(Tension.uniform(1));
    assertEquals(Math.sqrt(25 * 25 - 2 * 150), radiusAfter(flow, 150, 0.2), 0.35);
  }

  @Test
  void aSphereShrinksAtItsCurvature() {
    Flow flow = flow(ball(Grid.ofPixels(36, 36, 36), 14)).with(Tension.uniform(1));
    assertEquals(Math.sqrt(14 * 14 - 4 * 20), radiusAfter(flow, 20, 0.2), 0.2);
  }

  @Test
  void aSphereInThickSlicesShrinksAtItsCurvatureInMillimetres() {
    Flow flow =
        flow(ball(Grid.ofPixels(48, 48, 18).withSpacing(new Vec3(1.5, 1.5, 4.5)), 30))
            .with(Tension.uniform(1));
    assertEquals(Math.sqrt(30 * 30 - 4 * 60), radiusAfter(flow, 60, 0.5), 0.4);
  }

  @Test
  void aCircleGrowsAtItsSpeed() {
    assertEquals(
        25, radiusAfter(flow(ball(Grid.ofPixels(64, 64, 1), 10)).with(_ -> 1), 15, 0.25), 0.3);
  }

  @Test
  void thePointsOfASphereAddUpToItsAreaAndPointOutward() {
    Phantom ball = ball(Grid.ofPixels(50, 40, 20).withSpacing(new Vec3(0.8, 1, 2)), 15);
    FrontPoints points = flow(ball).band().front().points();
    double area = 0;
    for (int i = 0; i < points.count(); i++) {
      area += points.measures()[i];
      assertEquals(0, points.sample(ball.depth(), i), 0.15);
      float ahead =
          ball.depth()
              .interpolate(
                  points.positions()[0][i] + points.normals()[0][i] / 0.8,
                  points.positions()[1][i] + points.normals()[1][i],
                  points.positions()[2][i] + points.normals()[2][i] / 2);
      assertEquals(-1, ahead, 0.15);
    }
    assertEquals(4 * Math.PI * 15 * 15, area, 0.01 * area);
  }

  @Test
  void aFrontInSlicesOfTenMillimetresRestsWhereItsForcesBalance() {
    Phantom ball = ball(Grid.ofPixels(60, 60, 10).withSpacing(new Vec3(1.5, 1.5, 10)), 32);
    Flow flow =
        new Flow(new Band(ball.grown(-12), new Marks(ball.grid())), Progress.NONE)
            .with(voxel -> ball.depth().values()[voxel] / 2)
            .with(Tension.uniform(7.5))
            .restingBelow(0.001);
    Outcome outcome = Outcome.of(LevelSet.of(flow, 100));
    assertEquals(Status.CONVERGED, outcome.status());
    // (32 − r) / 2 = 7.5 · 2 / r at r = 31.03.
    assertEquals(
        ball.grown(-0.97).volume(), outcome.mask().volume(), 0.025 * outcome.mask().volume());
  }

  @Test
  void aWeightedLengthDrawsTheFrontIntoItsValley() {
    Phantom valley = ball(Grid.ofPixels(64, 64, 1), 20);
    Flow flow =
        flow(ball(valley.grid(), 23))
            .with(
                Tension.geodesic(
                    voxel -> 0.1f + (float) Math.pow(valley.depth().values()[voxel], 2) / 10));
    FrontPoints points = Outcome.of(LevelSet.of(flow, 100)).evolution().front().points();
    for (int i = 0; i < points.count(); i++) {
      assertEquals(0, points.sample(valley.depth(), i), 0.15);
    }
  }

  @Test
  void onlyTilesNearTheFrontAreComputed() {
    Grid grid = Grid.ofPixels(1500, 1500, 1);
    Mask start = Mask.of(grid, i -> Math.abs(i % 1500 - 100) < 4 && Math.abs(i / 1500 - 100) < 4);
    AtomicInteger computed = new AtomicInteger();
    LazyMap force =
        new LazyMap(
            grid,
            box -> {
              computed.addAndGet(box.voxelCount());
              Grid part = grid.crop(box);
              return ScalarMap.of(
                  part, i -> 15 - Phantom.position(part, i).minus(new Vec3(100, 100, 0)).length());
            });
    Outcome outcome =
        Outcome.of(
            LevelSet.of(
                new Flow(new Band(start, new Marks(grid)), Progress.NONE).with(force::at), 100));
    assertEquals(Math.PI * 15 * 15, outcome.mask().count(), 15);
    assertTrue(computed.get() < grid.voxelCount() / 20);
  }

  @Test
  void aRunThatIsCutShortSaysSo() {
    assertEquals(
        Status.LIMIT_REACHED,
        Outcome.of(LevelSet.of(flow(ball(Grid.ofPixels(64, 64, 1), 3)).with(_ -> 1), 1)).status());
  }

  @Test
  void theSitesAreExactlyTheVoxelsBesideTheFrontWhateverTheForces() {
    Random random = new Random(5);
    for (int trial = 0; trial < 40; trial++) {
      Grid grid =
          Grid.ofPixels(1 + random.nextInt(9), 1 + random.nextInt(9), 1 + random.nextInt(4));
      ScalarMap force = ScalarMap.of(grid, _ -> 3 * random.nextGaussian());
      Marks seeds = Marks.of(grid, _ -> random.nextInt(8) == 0 ? random.nextInt(3) - 1 : 0);
      Band band = new Band(Mask.of(grid, _ -> random.nextBoolean()), seeds);
      Outcome outcome =
          Outcome.of(
              LevelSet.of(
                  new Flow(band, Progress.NONE)
                      .with(voxel -> force.values()[voxel])
                      .with(Tension.uniform(random.nextDouble())),
                  1000));
      assertNotEquals(Status.LIMIT_REACHED, outcome.status());
      assertArrayEquals(new Band(outcome.mask(), new Marks(grid)).sites(), band.sites());
      assertArrayEquals(
          seeds.imposeOn(outcome.mask()).inside(), band.front().distance().above(0).inside());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 44})
  void theSpeedIsTheDescentOfTheEnergy(int slices) {
    Phantom ball = ball(Grid.ofPixels(44, 44, slices), 16);
    Grid grid = ball.grid();
    RegionForce region = voxel -> 0.01f * grid.coordinate(voxel, 1);
    Tension tension =
        Tension.geodesic(voxel -> 1 + 0.004f * (float) Math.pow(grid.coordinate(voxel, 0), 2));
    ScalarMap moves = ScalarMap.of(grid, i -> 1 + 0.06 * (grid.coordinate(i, 0) - 22));
    DoubleUnaryOperator energy =
        share ->
            new Flow(
                    Band.at(
                        ScalarMap.of(
                            grid, i -> ball.depth().values()[i] + share * moves.values()[i])),
                    Progress.NONE)
                .with(region)
                .with(tension)
                .energy();
    Band band = Band.at(ball.depth());
    Balance balance = new Balance(band, region, tension, 0);
    double predicted = 0;
    for (int site : band.sites()) {
      balance.moveTo(site);
      predicted -= balance.speed() * balance.stencil.density() * moves.values()[site];
    }
    new Variation(energy.applyAsDouble(0.5) - energy.applyAsDouble(-0.5), predicted)
        .assertAgreesWithin(0.08);
  }
}
