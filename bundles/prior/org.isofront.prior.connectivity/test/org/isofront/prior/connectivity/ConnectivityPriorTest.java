package org.isofront.prior.connectivity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.State;
import org.isofront.api.Status;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.contract.Variation;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.levelset.Band;
import org.isofront.model.chanvese.ChanVese;
import org.isofront.numerics.Regions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract under Chan and Vese's model, and what the prior adds to it. */
class ConnectivityPriorTest extends ModelContract<ChanVese.Settings> {
  private static final ConnectivityPrior PRIOR = new ConnectivityPrior();

  ConnectivityPriorTest() {
    super(new ChanVese(), Approach.FROM_INSIDE);
  }

  @Override
  protected List<Term> priors(Phantom phantom, Scan scan, Shape start) {
    return List.of(PRIOR.term(scan, start, State.EMPTY, Settings.of(PRIOR)));
  }

  private static Phantom balls(Grid grid, double radius, double... places) {
    return Phantom.of(
        grid,
        p ->
            radius
                - Arrays.stream(places)
                    .map(x -> p.minus(new Vec3(x, grid.ny() / 2.0, (grid.nz() - 1) / 2.0)).length())
                    .min()
                    .orElseThrow());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 31})
  void nearPartsAreJoinedAndAFarOneIsNot(int slices) {
    Phantom three = balls(Grid.ofPixels(110, 32, slices), 11, 15, 43, 92);
    Scene scene = Scene.of(three.scan(), three.truth());
    Outcome outcome =
        Outcome.of(
            new ChanVese(),
            scene.withPriors(priors(three, scene.scan(), scene.start()).getFirst()));
    assertEquals(Status.CONVERGED, outcome.status());
    assertEquals(2, Regions.of(outcome.mask(), Regions.Connectivity.FACES).count());
    assertTrue(outcome.dice(three) > 0.97);
  }

  @Test
  void theGapsOfHundredsOfPartsEqualBruteForce() {
    Random random = new Random(3);
    Grid grid = Grid.ofPixels(30, 25, 4).withSpacing(new Vec3(1, 1.3, 3));
    Mask mask = Mask.of(grid, _ -> random.nextDouble() < 0.2);
    Regions regions = Regions.of(mask, Regions.Connectivity.FACES);
    int[] labels = regions.labels();
    int[] inside = IntStream.range(0, labels.length).filter(i -> labels[i] > 0).toArray();
    Map<Integer, Double> least = new HashMap<>();
    for (int a : inside) {
      for (int b : inside) {
        if (labels[a] < labels[b]) {
          least.merge(
              labels[a] * 1000 + labels[b],
              Phantom.position(grid, a).minus(Phantom.position(grid, b)).length(),
              Math::min);
        }
      }
    }
    assertTrue(regions.count() > 200);
    for (double reach : new double[] {5.05, 1000}) {
      assertEquals(
          least.values().stream().mapToDouble(d -> d < reach ? d : 0).sum(),
          Gaps.within(mask, reach).stream().mapToDouble(Gap::length).sum(),
          1e-4);
    }
  }

  @Test
  void theSpeedIsTheDescentOfTheEnergy() {
    Phantom two = balls(Grid.ofPixels(150, 80, 1), 30.4, 38, 112);
    Term term =
        PRIOR.term(
            two.scan(),
            new Shape(two.truth()),
            State.EMPTY,
            Settings.of(PRIOR, "reach=30", "width=10"));
    Variation.of(term, two, _ -> 2, depth -> Band.at(depth).front()).assertAgreesWithin(0.1);
  }
}
