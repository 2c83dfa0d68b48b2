package org.isofront.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.Progress;
import org.isofront.experiment.ExperimentFile;
import org.isofront.experiment.report.Comparison;
import org.isofront.experiment.report.Report;
import org.isofront.experiment.run.Plan;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.ImageFiles;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * What an experiment costs for each of 10,000 runs that do next to nothing, from a cold start:
 * planning, hashing, scoring, storing, and the report with its masks.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
public class ExperimentBenchmark {
  private static final int CASES = 500;
  private static final int METHODS = 20;

  private final Catalogue catalogue = Catalogue.fromClassPath();
  private Path folder;

  @Setup
  public void writeCases() throws IOException {
    folder = Files.createTempDirectory("isofront");
    ImageFiles files = new ImageFiles(catalogue);
    LabelMap band = LabelMap.of(Grid.ofPixels(8, 8, 1), i -> i < 32 ? 1 : 0);
    for (int i = 0; i < CASES; i++) {
      files.write(band, folder.resolve("images/" + i + ".nii"));
      files.write(band, folder.resolve("labels/" + i + ".nii"));
    }
    Files.writeString(
        folder.resolve("tiny.yaml"),
        "{data: ., protocol: seeded, methods: {copy: {pipeline: {start: mask}, init: labels, grid: {samples: "
            + IntStream.range(100, 100 + METHODS).boxed().toList()
            + "}}}}");
  }

  @Benchmark
  @OperationsPerInvocation(CASES * METHODS)
  public List<Comparison> tinyRun() {
    Plan plan =
        Plan.of(
            ExperimentFile.read(folder.resolve("tiny.yaml"), catalogue),
            folder.resolve("out"),
            catalogue);
    plan.on("local").run(Progress.NONE);
    return Report.write(plan);
  }

  @TearDown
  public void removeFiles() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
