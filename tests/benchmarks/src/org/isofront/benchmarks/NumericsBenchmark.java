package org.isofront.benchmarks;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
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

/** The filters that most features and fronts rest on, on a volume of 128³ voxels. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class NumericsBenchmark {
  private final Random random = new Random(1);
  private final ScalarMap noise =
      ScalarMap.of(Grid.ofPixels(128, 128, 128), _ -> random.nextGaussian());
  private final Mask blobs = Gaussian.smooth(noise, 4).above(0);

  @Benchmark
  public ScalarMap narrowGaussian() {
    return Gaussian.smooth(noise, 1);
  }

  @Benchmark
  public ScalarMap wideGaussian() {
    return Gaussian.smooth(noise, 8);
  }

  @Benchmark
  public ScalarMap signedDistance() {
    return DistanceTransform.signed(blobs);
  }
}
