package org.isofront.benchmarks;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.isofront.api.Progress;
import org.isofront.api.Settings;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.Solution;
import org.isofront.fields.Lattice;
import org.isofront.fields.Neighbours;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.inference.graphcut.GraphCut;
import org.isofront.inference.hcf.HighestConfidenceFirst;
import org.isofront.inference.icm.IteratedConditionalModes;
import org.isofront.numerics.Gaussian;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The solvers on the Potts energy of a noisy ball, in a volume of 160³ voxels. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(1)
public class SolverBenchmark {
  private final Energy energy = noisyBall(Grid.ofPixels(160, 160, 160));

  private static Energy noisyBall(Grid grid) {
    Random random = new Random(1);
    Mask ball = Mask.of(grid, i -> Vec3.of(axis -> grid.coordinate(i, axis) - 80).length() < 45);
    Lattice lattice = Lattice.of(grid, Neighbours.FACES);
    return new Energy(
        Gaussian.smooth(ball.indicator(), 1)
            .map(value -> 1.5 * random.nextGaussian(value - 0.5, 0.8)),
        lattice.neighbourhood(),
        lattice.couplings((values, from, to, _, _) -> Arrays.fill(values, from, to, 1)));
  }

  private <S extends Record> Solution solve(Inference<S> solver) {
    return solver.solve(energy, Settings.of(solver), Progress.NONE);
  }

  @Benchmark
  public Solution graphCut() {
    return solve(new GraphCut());
  }

  @Benchmark
  public Solution icm() {
    return solve(new IteratedConditionalModes());
  }

  @Benchmark
  public Solution hcf() {
    return solve(new HighestConfidenceFirst());
  }
}
