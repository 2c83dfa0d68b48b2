package org.isofront.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.isofront.api.Kind;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.Neighbourhood;
import org.isofront.api.metric.Metric;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Tiling;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Trained;
import org.isofront.pipeline.run.TrainingCase;
import org.isofront.pipeline.samples.Strokes;

/** A job for each service and preset, on a noisy ball whose values also serve as probabilities. */
final class Jobs {
  private final Catalogue catalogue;
  private final Grid grid;
  private final ScalarMap depth;
  private final Image image;

  Jobs(Catalogue catalogue, int side) {
    this.catalogue = catalogue;
    grid = Grid.ofPixels(side, side, side).withSpacing(Vec3.ONES);
    depth =
        ScalarMap.of(
            grid,
            i -> 0.3 * side - Vec3.of(axis -> grid.coordinate(i, axis) - side / 2.0).length());
    Random random = new Random(1);
    image =
        Image.of(
            depth.map(inside ->
                Math.clamp(
                    0.3 + 0.4 * Logistic.sigmoid(2 * inside) + 0.1 * random.nextGaussian(),
                    0.01,
                    0.99)));
  }

  /** Returns, by name, what prepares each job. */
  Map<String, Supplier<Runnable>> all() {
    Map<String, Supplier<Runnable>> jobs = new LinkedHashMap<>();
    catalogue
        .presets()
        .forEach(preset -> jobs.put("preset " + preset.id(), () -> preset(preset.pipeline())));
    catalogue
        .entries(Kind.INFERENCE)
        .forEach(entry ->
            jobs.put("inference " + entry.id(), () -> solver((Inference<?>) entry.service())));
    catalogue
        .entries(Kind.FEATURE)
        .forEach(entry ->
            jobs.put(
                "feature " + entry.id(),
                () -> () -> features((FeatureExtractor<?>) entry.service())));
    catalogue
        .entries(Kind.METRIC)
        .forEach(entry -> jobs.put("metric " + entry.id(), () -> metric((Metric) entry.service())));
    ImageFiles files = new ImageFiles(catalogue);
    files
        .writtenExtensions()
        .forEach(extension -> jobs.put("reader " + extension, () -> reader(files, extension)));
    return jobs;
  }

  /**
   * A preset gets the least that it accepts: a first mask, or strokes, or strokes and a probability
   * map. One that tunes itself is trained.
   */
  private Runnable preset(Pipeline pipeline) {
    Runner runner = new Runner(catalogue);
    if (pipeline.rounds().getLast().settings().tune()) {
      TrainingCase labelled = TrainingCase.of("ball", image, LabelMap.of(depth.above(0), 1));
      Trained trained = runner.train(pipeline, List.of(labelled), List.of(), Observer.SILENT);
      return () -> runner.segment(trained, Request.of(image), Observer.SILENT);
    }
    Labelling strokes = Strokes.simulate(depth.above(0), 0);
    InputException refusal = new InputException("no input suits it");
    for (Request request :
        List.of(
            Request.of(image).withInit(LabelMap.of(depth.above(3), 1)),
            Request.of(image).withSeeds(strokes),
            Request.of(Image.of(image.channel(0), image.channel(0))))) {
      Runnable job = () -> runner.segment(pipeline, request, Observer.SILENT);
      try {
        job.run();
        return job;
      } catch (InputException refused) {
        refusal = refused;
      }
    }
    throw refusal;
  }

  private <S extends Record> Runnable solver(Inference<S> inference) {
    Neighbourhood faces = Neighbourhood.faces(grid);
    float[][] couplings = new float[faces.size()][grid.voxelCount()];
    for (int d = 0; d < couplings.length; d++) {
      for (int site : grid.indices(faces.directions().get(d).sites(grid))) {
        couplings[d][site] = 1;
      }
    }
    Energy energy = new Energy(image.channel(0).map(Logistic::logit), faces, couplings);
    return () -> inference.solve(energy, Settings.of(inference), Progress.NONE);
  }

  private <S extends Record> void features(FeatureExtractor<S> extractor) {
    features(extractor, Settings.of(extractor), Scan.of(image).withPrevious(depth));
  }

  /** Computes all features of every voxel, tile by tile, and returns how many each has. */
  static <S extends Record> int features(FeatureExtractor<S> extractor, S settings, Scan scan) {
    Grid grid = scan.grid();
    FeatureSource source = extractor.prepare(scan, extractor.configure(scan, settings), settings);
    int count = source.groups().stream().mapToInt(FeatureGroup::size).sum();
    Tiling tiling = new Tiling(grid);
    Parallel.each(
        tiling.count(),
        tile -> {
          Voxels voxels = Voxels.of(grid, grid.indices(tiling.box(tile)));
          source.read(voxels, new float[count][voxels.count()]);
        });
    return count;
  }

  private Runnable metric(Metric metric) {
    Mask result = depth.above(1.5);
    Mask truth = depth.above(0);
    return () -> metric.measure(result, truth);
  }

  /** The voxels are laid out as one picture, which every format can hold. */
  private Runnable reader(ImageFiles files, String extension) {
    try {
      Path file = Files.createTempFile("survey", extension);
      file.toFile().deleteOnExit();
      Grid picture = Grid.ofPixels(grid.nx() * grid.ny(), grid.nz(), 1);
      files.write(
          Image.of(
              new ScalarMap(
                  picture, image.channel(0).map(value -> Math.rint(255 * value)).values())),
          file);
      return () -> files.read(file);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
