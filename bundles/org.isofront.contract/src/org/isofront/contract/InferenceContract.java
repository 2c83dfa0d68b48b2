package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.CancellationException;
import org.isofront.api.Progress;
import org.isofront.api.Status;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.Neighbourhood;
import org.isofront.api.field.Solution;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Parallel;
import org.junit.jupiter.api.Test;

/** What the runner expects of every solver. */
public abstract class InferenceContract<S extends Record> extends ServiceContract<S> {
  private static final Grid GRID = Grid.ofPixels(24, 20, 1);

  private final Inference<S> solver;

  protected InferenceContract(Inference<S> solver, String... changes) {
    super(solver, changes);
    this.solver = solver;
  }

  @Test
  public void withoutCouplingsEachSiteTakesItsBetterLabel() {
    ScalarMap logOdds = ScalarMap.of(GRID, i -> i % 3 == 0 ? 8 : -8);
    Energy energy = new Energy(logOdds, Neighbourhood.faces(GRID), new float[2][GRID.voxelCount()]);
    assertArrayEquals(logOdds.above(0).inside(), solve(energy).labels().inside());
  }

  @Test
  public void theLabelsObeyTheClampsAndBeatAThreshold() {
    Energy energy = energy();
    Mask labels = solve(energy).labels();
    Mask threshold = energy.clamps().imposeOn(new ScalarMap(GRID, energy.logOdds()).above(0));
    assertArrayEquals(energy.clamps().imposeOn(labels).inside(), labels.inside());
    assertTrue(energy.of(labels) < energy.of(threshold), "a threshold has less energy");
  }

  @Test
  public void theTraceEndsAtTheEnergyOfTheLabels() {
    Solution solution = solve(energy());
    double[] trace = solution.energies().get();
    assertEquals(energy().of(solution.labels()), trace[trace.length - 1], 1e-2);
    assertNotEquals(Status.RUNNING, solution.status());
    assertFinite(solution.logOdds().get().values(), "the map of log-odds");
  }

  @Test
  public void threadsChangeNothingAndTheEnergyIsUntouched() {
    Energy energy = energy();
    assertArrayEquals(
        Parallel.withThreads(1, () -> solve(energy)).labels().inside(),
        Parallel.withThreads(2, () -> solve(energy)).labels().inside());
    assertArrayEquals(energy().logOdds(), energy.logOdds());
    assertArrayEquals(energy().couplings(), energy.couplings());
    assertArrayEquals(energy().clamps().signs(), energy.clamps().signs());
  }

  @Test
  public void aRunCanBeCancelled() {
    CancelWatch watch = new CancelWatch();
    watch.cancel();
    assertThrows(CancellationException.class, () -> solver.solve(energy(), settings, watch));
  }

  private Solution solve(Energy energy) {
    return solver.solve(energy, settings, Progress.NONE);
  }

  private static Energy energy() {
    return Energies.random(GRID, Neighbourhood.faces(GRID), 0.2, 1.5, 1);
  }
}
