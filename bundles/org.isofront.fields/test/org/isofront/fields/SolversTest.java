package org.isofront.fields;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.Progress;
import org.isofront.api.Settings;
import org.isofront.api.State;
import org.isofront.api.Status;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.RandomField;
import org.isofront.api.field.Solution;
import org.isofront.contract.Energies;
import org.isofront.contract.Observed;
import org.isofront.field.associative.AssociativeCrf;
import org.isofront.field.cocrf.CollaborativeCrf;
import org.isofront.field.crf.ConditionalRandomField;
import org.isofront.field.mrf.MarkovRandomField;
import org.isofront.field.multiscale.MultiscaleCrf;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.inference.annealing.SimulatedAnnealing;
import org.isofront.inference.belief.BeliefPropagation;
import org.isofront.inference.graphcut.GraphCut;
import org.isofront.inference.hcf.HighestConfidenceFirst;
import org.isofront.inference.icm.IteratedConditionalModes;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Quantiles;
import org.isofront.numerics.Resampling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolversTest {
  private static final Function<Energy, Solution> CUT = solver(new GraphCut());
  private static final List<Function<Energy, Solution>> DESCENDING =
      List.of(
          solver(new IteratedConditionalModes()),
          solver(new HighestConfidenceFirst()),
          solver(new SimulatedAnnealing(), "sweeps=20"));
  private static final List<Function<Energy, Solution>> ALL =
      Stream.concat(DESCENDING.stream(), Stream.of(CUT, solver(new BeliefPropagation()))).toList();

  private static <S extends Record> Function<Energy, Solution> solver(
      Inference<S> inference, String... changes) {
    S settings = Settings.of(inference, changes);
    return energy -> inference.solve(energy, settings, Progress.NONE);
  }

  private static <S extends Record> Energy energy(
      RandomField<S> field, Observed seen, Mask truth, String... changes) {
    S settings = Settings.of(field, changes);
    State state =
        field.train(List.of(seen.labelled(Marks.of(truth))), CUT, settings, Progress.NONE);
    return field.potentials(seen, state, settings, Progress.NONE).energy(truth.grid().bounds());
  }

  private static List<Energy> everyField(Observed seen, Mask truth, String change) {
    return List.of(
        energy(new MarkovRandomField(), seen, truth, change),
        energy(new ConditionalRandomField(), seen, truth, change, "repulsion=false"),
        energy(new AssociativeCrf(), seen, truth, change),
        energy(new MultiscaleCrf(), seen, truth, change),
        energy(new CollaborativeCrf(), seen, truth, change));
  }

  private static Observed noisy(Mask truth) {
    RandomGenerator random = new SplittableRandom(1);
    return Observed.of(
        ScalarMap.of(truth.grid(), i -> random.nextGaussian(truth.inside()[i] ? 0.5 : -0.5, 0.42)),
        columns -> Columns.affine(columns, new double[] {4, 0}, columns[0].length));
  }

  private static Energy random(Grid grid, double leastCoupling, int seed) {
    return Energies.random(grid, Neighbours.values()[seed % 2].in(grid), leastCoupling, 1.5, seed);
  }

  @ParameterizedTest
  @CsvSource({
    "1,neighbours=faces",
    "1,neighbours=corners",
    "1,patch=2",
    "12,neighbours=faces",
    "12,neighbours=corners"
  })
  void everyFieldUnderEverySolverBeatsItsClassifierAndNoSolverBeatsTheCut(
      int slices, String change) {
    Grid grid =
        Grid.ofPixels(slices == 1 ? 48 : 20, slices == 1 ? 48 : 20, slices)
            .withSpacing(new Vec3(1, 1, 1.5));
    Mask truth =
        Mask.of(
            grid,
            i ->
                Math.hypot(
                        grid.coordinate(i, 0) - grid.nx() / 2.0,
                        grid.coordinate(i, 1) - grid.ny() / 2.0)
                    < 0.38 * grid.nx());
    Observed seen = noisy(truth);
    double alone = seen.logOdds(grid.bounds()).orElseThrow().above(0).dice(truth);
    for (Energy energy : everyField(seen, truth, change)) {
      double least = energy.of(CUT.apply(energy).labels());
      for (Function<Energy, Solution> solver : ALL) {
        Solution solution = solver.apply(energy);
        assertTrue(Resampling.linear(solution.labels(), grid).dice(truth) > alone + 0.05);
        assertTrue(solution.energies().get()[solution.iterations() - 1] > least - 1e-3);
      }
    }
  }

  @Test
  void theCutOfEveryFieldEqualsBruteForce() {
    Mask truth = Mask.of(Grid.ofPixels(4, 3, 1), i -> i % 4 > 1);
    for (Energy energy : everyField(noisy(truth), truth, "neighbours=corners")) {
      assertEquals(Energies.minimum(energy), energy.of(CUT.apply(energy).labels()), 1e-4);
    }
  }

  @Test
  void descendingSolversEndInALocalMinimumEvenWhereNeighboursRepel() {
    for (int seed = 0; seed < 10; seed++) {
      Energy energy = random(Grid.ofPixels(6, 5, 3), -1, seed);
      for (Function<Energy, Solution> solver : DESCENDING) {
        Mask labels = solver.apply(energy).labels();
        for (int site = 0; site < labels.inside().length; site++) {
          int flipped = site;
          Mask other =
              energy
                  .clamps()
                  .imposeOn(Mask.of(energy.grid(), i -> labels.inside()[i] != (i == flipped)));
          assertTrue(energy.of(other) >= energy.of(labels) - 1e-5);
        }
      }
    }
  }

  @Test
  void slabsLeaveNoUnstableSiteAndThreadsChangeNothing() {
    Energy energy = random(Grid.ofPixels(70, 70, 70), 0, 2);
    for (Function<Energy, Solution> solver : DESCENDING) {
      Solution solution = Parallel.withThreads(2, () -> solver.apply(energy));
      assertArrayEquals(solution.logOdds().get().above(0).inside(), solution.labels().inside());
      assertArrayEquals(
          Parallel.withThreads(1, () -> solver.apply(energy)).energies().get(),
          solution.energies().get());
    }
  }

  @Test
  void theTraceOfIcmIsTheEnergyAfterEachSweep() {
    Energy energy = random(Grid.ofPixels(20, 20, 1), 0, 1);
    double[] trace = solver(new IteratedConditionalModes()).apply(energy).energies().get();
    for (int sweep = 1; sweep <= trace.length; sweep++) {
      assertEquals(
          energy.of(
              solver(new IteratedConditionalModes(), "sweeps=" + sweep).apply(energy).labels()),
          trace[sweep - 1],
          1e-3);
    }
  }

  @Test
  void slowAnnealingFindsTheOptimum() {
    for (int seed = 0; seed < 20; seed++) {
      Energy energy = random(Grid.ofPixels(3, 3, 1), -1, seed);
      assertEquals(
          Energies.minimum(energy),
          energy.of(solver(new SimulatedAnnealing(), "sweeps=20000").apply(energy).labels()),
          0.05);
    }
  }

  @Test
  void beliefPropagationIsExactOnAChain() {
    for (int seed = 0; seed < 20; seed++) {
      Energy energy = random(Grid.ofPixels(1, 9, 1), -1.5, seed);
      ScalarMap marginals =
          solver(new BeliefPropagation(), "tolerance=1e-6")
              .apply(energy)
              .logOdds()
              .get()
              .map(Logistic::sigmoid);
      double total =
          Energies.labellings(energy).mapToDouble(labels -> Math.exp(-energy.of(labels))).sum();
      ScalarMap exact =
          ScalarMap.of(
              energy.grid(),
              i ->
                  Energies.labellings(energy)
                          .filter(labels -> labels.inside()[i])
                          .mapToDouble(labels -> Math.exp(-energy.of(labels)))
                          .sum()
                      / total);
      assertArrayEquals(exact.values(), marginals.values(), 1e-5f);
      assertEquals(
          Energies.minimum(energy),
          energy.of(
              solver(new BeliefPropagation(), "rule=max-product", "tolerance=1e-6")
                  .apply(energy)
                  .labels()),
          1e-5);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 0.8, 1})
  void hcfEqualsASearchOfAllSitesForTheLeastStable(double threshold) {
    for (int seed = 0; seed < 10; seed++) {
      Energy energy = random(Grid.ofPixels(12, 11, 1), -0.3, seed);
      SiteLabels plain = new SiteLabels(energy);
      IntStream.range(0, plain.size())
          .filter(i -> plain.isActive(i) && Logistic.sigmoid(-energy.logOdds()[i]) >= threshold)
          .forEach(i -> plain.set(i, Marks.BACKGROUND));
      ToDoubleFunction<Integer> stability =
          i ->
              plain.sign(i) == 0
                  ? -Math.abs(plain.conditional(i))
                  : plain.sign(i) * plain.conditional(i);
      Stream.generate(() ->
              IntStream.range(0, plain.size())
                  .filter(plain::isActive)
                  .boxed()
                  .min(Comparator.comparingDouble(stability))
                  .orElseThrow())
          .takeWhile(i -> stability.applyAsDouble(i) < 0)
          .forEachOrdered(i -> plain.set(i, SiteLabels.favoured(plain.conditional(i))));
      assertArrayEquals(
          plain.solution(Status.CONVERGED).labels().inside(),
          solver(new HighestConfidenceFirst(), "threshold=" + threshold)
              .apply(energy)
              .labels()
              .inside());
    }
  }

  @Test
  void theGeneralCrfLearnsToRepelAcrossStripes() {
    Mask stripes = Mask.of(Grid.ofPixels(40, 40, 1), i -> i % 2 == 0);
    ConditionalRandomField field = new ConditionalRandomField();
    Observed seen = noisy(stripes);
    State state =
        field.train(
            List.of(seen.labelled(Marks.of(stripes))),
            DESCENDING.getFirst(),
            Settings.of(field),
            Progress.NONE);
    assertTrue(
        Quantiles.of(
                    field
                        .potentials(seen, state, Settings.of(field), Progress.NONE)
                        .energy(stripes.grid().bounds())
                        .couplings()[0])
                .median()
            < 0);
  }
}
