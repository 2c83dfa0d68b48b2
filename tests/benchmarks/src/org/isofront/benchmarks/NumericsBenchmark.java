package org.isofront.benchmarks;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.feature.gaussian.GaussianFeatures;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Parallel;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The filters that most features and fronts rest on, beside a plain copy, on a volume of 256³
 * voxels. The script peers.py times VIGRA and SimpleITK at the same jobs.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class NumericsBenchmark {
  private final Random random = new Random(1);
  private final ScalarMap noise =
      ScalarMap.of(Grid.ofPixels(256, 256, 256), _ -> random.nextGaussian());
  private final Mask blobs = Gaussian.smooth(noise, 4).above(0);
  private final float[] spare = new float[noise.values().length];

  @Param({"1", "2"})
  public int threads;

  @Benchmark
  public float[] copy() {
    return timed(() -> {
      Parallel.ranges(
          spare.length,
          spare.length / threads,
          (from, to) -> System.arraycopy(noise.values(), from, spare, from, to - from));
      return spare;
    });
  }

  @Benchmark
  public ScalarMap narrowGaussian() {
    return timed(() -> Gaussian.smooth(noise, 1));
  }

  @Benchmark
  public ScalarMap wideGaussian() {
    return timed(() -> Gaussian.smooth(noise, 8));
  }

  /** The smoothed value, gradient, Laplacian and Hessian eigenvalues at the scales 1, 2 and 4. */
  @Benchmark
  public int gaussianFeatures() {
    GaussianFeatures features = new GaussianFeatures();
    return timed(() ->
        Jobs.features(
            features, Settings.of(features, "deviation=false"), Scan.of(Image.of(noise))));
  }

  @Benchmark
  public ScalarMap signedDistance() {
    return timed(() -> DistanceTransform.signed(blobs));
  }

  private <T> T timed(Supplier<T> work) {
    return Parallel.withThreads(threads, work);
  }
}
