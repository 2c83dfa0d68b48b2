package org.isofront.model.multiphase;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.isofront.api.Scan;
import org.isofront.api.model.Scene;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.levelset.Band;
import org.isofront.levelset.Intensities;
import org.isofront.levelset.Partition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract, and images of several regions. */
class MultiphaseTest extends ModelContract<Multiphase.Settings> {
  MultiphaseTest() {
    super(new Multiphase(), Approach.FROM_INSIDE);
  }

  /** Returns two overlapping balls, whose four regions all meet. */
  private static LabelMap fourRegions(int slices) {
    Grid grid = Grid.ofPixels(64, 48, slices);
    IntBinaryOperator inBall =
        (i, x) ->
            Phantom.position(grid, i).minus(new Vec3(x, 24, slices / 2.0)).length() < 17 ? 1 : 0;
    return LabelMap.of(grid, i -> 1 + inBall.applyAsInt(i, 23) + 2 * inBall.applyAsInt(i, 41));
  }

  private static LabelMap divide(LabelMap truth, double noise, double ramp, String... changes) {
    Random random = new Random(2);
    Grid grid = truth.grid();
    Scan scan =
        Scan.of(
            Image.of(
                ScalarMap.of(
                    grid,
                    i ->
                        50
                            * (truth.get(i)
                                + noise * random.nextGaussian()
                                + ramp * grid.coordinate(i, 1) / grid.ny()))));
    return Outcome.of(new Multiphase(), Scene.of(scan, truth.mask(label -> label == 4)), changes)
        .evolution()
        .phases()
        .orElseThrow();
  }

  private static double leastDice(LabelMap truth, LabelMap found) {
    return truth.values().stream()
        .mapToDouble(
            value -> truth.mask(label -> label == value).dice(found.mask(label -> label == value)))
        .min()
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 24})
  void fourNoisyRegionsAreFoundWithNoGapOrOverlap(int slices) {
    LabelMap truth = fourRegions(slices);
    LabelMap found = divide(truth, 0.2, 0);
    assertEquals(List.of(1, 2, 3, 4), found.values());
    assertEquals(0, found.mask(label -> label == 0).count());
    assertTrue(leastDice(truth, found) > 0.93, "Dice " + leastDice(truth, found));
  }

  @Test
  void givenMeansDecideTheRegions() {
    LabelMap truth = fourRegions(1);
    LabelMap merged = LabelMap.of(truth.grid(), i -> Math.min(3, truth.get(i)));
    assertTrue(leastDice(merged, divide(truth, 0.1, 0, "means=[50, 100, 160]")) > 0.95);
    assertThrows(InputException.class, () -> divide(truth, 0.1, 0, "means=[50]"));
  }

  @Test
  void smoothRegionsFollowARampThatMisleadsConstantOnes() {
    LabelMap truth = fourRegions(1);
    double constant = leastDice(truth, divide(truth, 0.05, 1.1, "means=[77, 127, 177, 227]"));
    double smooth =
        leastDice(truth, divide(truth, 0.05, 1.1, "means=[77, 127, 177, 227]", "scale=12"));
    assertTrue(1 - smooth < (1 - constant) / 4, smooth + " against " + constant);
  }

  @Test
  void theForceIsTheEnergysLossWhenAVoxelChangesSides() {
    LabelMap truth = fourRegions(1);
    Grid grid = truth.grid();
    Intensities intensities = new Intensities(List.of(ScalarMap.of(grid, truth::get)), List.of());
    List<Band> bands =
        Stream.of(truth.mask(label -> label % 2 == 0), truth.mask(label -> label > 2))
            .map(mask -> new Band(mask, new Marks(grid)))
            .toList();
    Partition partition = new Partition(bands, new int[] {0, 1, 2, 3}, intensities);
    Costs costs = new ConstantCosts(partition, new Classes(new double[4][1]), false);
    Competition competition = new Competition(partition, costs, intensities::values, 1);
    double before = competition.force(0).energy(bands.getFirst());
    bands.getLast().reshape(ScalarMap.of(grid, i -> i == 0 || truth.get(i) > 2 ? 1 : -1));
    assertEquals(-4, competition.force(1).at(0), 1e-6);
    assertEquals(-4, before - competition.force(0).energy(bands.getFirst()), 1e-6);
  }
}
