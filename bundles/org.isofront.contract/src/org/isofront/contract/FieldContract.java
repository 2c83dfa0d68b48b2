package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.Status;
import org.isofront.api.Trait;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Potentials;
import org.isofront.api.field.RandomField;
import org.isofront.api.field.Solution;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Resampling;
import org.junit.jupiter.api.Test;

/** What solvers and models expect of every random field. */
public abstract class FieldContract<S extends Record> extends ServiceContract<S> {
  private final RandomField<S> field;

  protected FieldContract(RandomField<S> field, String... changes) {
    super(field, changes);
    this.field = field;
  }

  @Test
  public void theTruthCostsLessThanAShrunkOrAnInvertedObject() {
    for (Phantom phantom : phantoms()) {
      Energy energy = trained(phantom).energy(phantom.grid().bounds());
      for (Mask wrong : List.of(phantom.grown(-4), phantom.truth().inverted())) {
        assertTrue(
            cost(energy, phantom.truth()) < cost(energy, wrong), "a wrong object is cheaper");
      }
    }
  }

  @Test
  public void noCouplingLeadsOutOfTheGridAndNoneIsNegativeIfThatIsOffered() {
    boolean nonNegative = field.offers(settings).contains(Trait.NON_NEGATIVE_COUPLINGS);
    for (Phantom phantom : phantoms()) {
      Energy energy = trained(phantom).energy(new Box(4, 4, 0, 28, 24, phantom.grid().nz()));
      Grid grid = energy.grid();
      for (int d = 0; d < energy.neighbourhood().size(); d++) {
        Box sites = energy.neighbourhood().directions().get(d).sites(grid);
        for (int i = 0; i < grid.voxelCount(); i++) {
          float coupling = energy.couplings()[d][i];
          assertTrue(
              coupling == 0
                  || sites.contains(
                      grid.coordinate(i, 0), grid.coordinate(i, 1), grid.coordinate(i, 2)),
              "a coupling leads out");
          assertFalse(nonNegative && coupling < 0, "a coupling is negative");
        }
      }
    }
  }

  @Test
  public void withoutExamplesTheMapsAreFiniteAndAnOutlineNeverPays() {
    State untrained = field.train(List.of(), FieldContract::threshold, settings, Progress.NONE);
    Potentials potentials = field.potentials(observe(disc()), untrained, settings, Progress.NONE);
    Box box = new Box(5, 9, 0, 40, 30, 1);
    assertEquals(disc().grid().crop(box), potentials.logOdds(box).grid());
    assertFinite(potentials.logOdds(box).values(), "the map of log-odds");
    for (float cost : potentials.boundaryCost(box).values()) {
      assertTrue(cost >= 0 && Float.isFinite(cost), "a boundary cost is " + cost);
    }
  }

  private Potentials trained(Phantom phantom) {
    Observed seen = observe(phantom);
    State state =
        field.train(
            List.of(seen.labelled(Marks.of(phantom.truth()))),
            FieldContract::threshold,
            settings,
            Progress.NONE);
    return field.potentials(seen, state, settings, Progress.NONE);
  }

  private static Observed observe(Phantom phantom) {
    return Observed.of(
        phantom.withNoise(0.2).intensity(),
        columns ->
            ScalarMap.of(Grid.ofPixels(columns[0].length, 1, 1), i -> 8 * (columns[0][i] - 0.5))
                .values());
  }

  private static double cost(Energy energy, Mask labels) {
    return energy.of(Resampling.prevailing(Marks.of(labels), energy.grid()).object());
  }

  private static Solution threshold(Energy energy) {
    Mask labels = energy.clamps().imposeOn(new ScalarMap(energy.grid(), energy.logOdds()).above(0));
    return Solution.ofLabels(energy, labels, new double[1], Status.CONVERGED);
  }
}
