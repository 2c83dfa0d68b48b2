package org.isofront.benchmarks;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.isofront.image.Image;
import org.isofront.numerics.EnFace;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.samples.GeneratedAtrophy;
import org.isofront.pipeline.samples.Sample;
import org.isofront.pipeline.samples.SampleScans;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The CoCRF-driven model on generated scans: an en face image of 200 x 200 from five markers, and a
 * brain tumour from strokes.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(1)
public class CocrfBenchmark {
  private final Catalogue catalogue = Catalogue.fromClassPath();
  private final Request atrophy =
      Request.of(
              Image.of(
                  EnFace.of(Image.of(new GeneratedAtrophy(1).volume()), Optional.empty(), false)
                      .belowEpithelium()))
          .withSeeds(Labelling.seeds(GeneratedAtrophy.seeds()));
  private final Sample head = SampleScans.BRAIN.generate(1);
  private final Request tumour = Request.of(head.image()).withSeeds(Labelling.seeds(head.seeds()));

  private Result segment(String preset, Request request) {
    return new Runner(catalogue).segment(catalogue.pipeline(preset), request, Observer.SILENT);
  }

  @Benchmark
  public Result enFaceByPatches() {
    return segment("geographic-atrophy", atrophy);
  }

  @Benchmark
  public Result enFaceByPixels() {
    return segment("cocrf", atrophy);
  }

  @Benchmark
  public Result brainTumour() {
    return segment("cocrf", tumour);
  }
}
