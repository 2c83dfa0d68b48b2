package org.isofront.fields;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Logistic;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.PipelineFile;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Trained;
import org.isofront.pipeline.run.TrainedFile;
import org.isofront.pipeline.run.TrainingCase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The features, classifiers and fields as the runner joins them. */
class PipelinesTest {
  private static final Catalogue CATALOGUE = Catalogue.fromClassPath();
  private static final Runner RUNNER = new Runner(CATALOGUE);
  private static final int SIZE = 96;
  private static final Grid GRID = Grid.ofPixels(SIZE, SIZE, 1);
  private static final ScalarMap RADIUS =
      ScalarMap.of(GRID, i -> Math.hypot(i % SIZE - 47.5, i / SIZE - 47.5));
  private static final Mask DISC = RADIUS.above(32).inverted();

  /** A ring of object and one of background. */
  private static final Labelling STROKES =
      Labelling.seeds(
          LabelMap.of(
              GRID,
              i ->
                  Math.abs(RADIUS.values()[i] - 20) < 1.5
                      ? 1
                      : Math.abs(RADIUS.values()[i] - 44) < 1.5 ? 2 : 0));

  /** Returns two textures of mean 0 and variance 1: normal noise around a disc of another. */
  private static Image textures(int seed, ToDoubleBiFunction<RandomGenerator, Integer> inside) {
    RandomGenerator random = new SplittableRandom(seed);
    return Image.of(
        ScalarMap.of(
            GRID, i -> DISC.inside()[i] ? inside.applyAsDouble(random, i) : random.nextGaussian()));
  }

  private static Image noisyDisc(int seed) {
    return textures(seed, (random, _) -> random.nextGaussian(2.5, 1));
  }

  private static Pipeline pipeline(String stages) {
    return PipelineFile.parse("{format: 1, " + stages + "}", "test");
  }

  private static Mask seeded(Pipeline pipeline, Image image) {
    return RUNNER
        .segment(pipeline, Request.of(image).withSeeds(STROKES), Observer.SILENT)
        .segments()
        .getFirst()
        .mask();
  }

  private static double textureDice(String feature, Image image) {
    Pipeline pipeline =
        pipeline(
            "features: [" + feature + "], classifier: logistic, field: mrf, inference: graph-cut");
    return seeded(pipeline, image).dice(DISC);
  }

  @Test
  void gaborFeaturesTellStripesFromNoiseWhereIntensityFails() {
    Image image =
        textures(
            1,
            (random, i) ->
                Math.sin(i % SIZE + 0.4 * (i / SIZE)) + random.nextGaussian(0, Math.sqrt(0.5)));
    assertTrue(textureDice("gabor", image) > 0.95);
    assertTrue(textureDice("intensity", image) < 0.85);
  }

  @Test
  void histogramsTellTwoLevelsFromNoiseWhereIntensityFails() {
    Image image =
        textures(
            1, (random, _) -> (random.nextBoolean() ? 0.96 : -0.96) + random.nextGaussian(0, 0.28));
    assertTrue(textureDice("histogram", image) > 0.95);
    assertTrue(textureDice("intensity", image) < 0.85);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "features: [intensity], classifier: gaussian-mixture, field: mrf, inference: annealing",
        "features: [intensity], classifier: kernel-density, field: multiscale-crf, inference: icm",
        "features: [histogram], classifier: svm, field: cocrf, inference: hcf",
        "features: [histogram], classifier: {svm: {kernel: linear}}, field: {cocrf: {patch: 3}}, inference: graph-cut",
        "features: [intensity], classifier: {forest: {trees: 10}}, field: crf, inference: belief-propagation",
        "features: [intensity], classifier: {logistic: {kernels: 8}}, field: {associative-crf: {patch: 2}}, inference: graph-cut",
        "features: [intensity], field: associative-crf, inference: graph-cut"
      })
  void learnsFromSeedsAndFromCasesAndSurvivesTheTrainedFile(String stages, @TempDir Path folder) {
    assertEquals(1, seeded(pipeline(stages), noisyDisc(1)).dice(DISC), 0.05);
    Trained trained =
        RUNNER.train(
            pipeline(stages),
            List.of(TrainingCase.of("disc", noisyDisc(2), LabelMap.of(DISC, 1))),
            List.of(),
            Observer.SILENT);
    TrainedFile.write(trained, folder.resolve("disc.ifm"));
    Function<Trained, Mask> apply =
        model ->
            RUNNER
                .segment(model, Request.of(noisyDisc(1)), Observer.SILENT)
                .segments()
                .getFirst()
                .mask();
    Mask reopened = apply.apply(TrainedFile.read(folder.resolve("disc.ifm")));
    assertArrayEquals(apply.apply(trained).inside(), reopened.inside());
    assertEquals(1, reopened.dice(DISC), 0.05);
  }

  @Test
  void aKernelExpansionBendsTheBoundaryOfLogisticRegression() {
    Image image = textures(1, (random, _) -> random.nextGaussian(0, 0.1));
    String rest = ", field: mrf, inference: graph-cut";
    assertTrue(
        seeded(
                    pipeline("features: [intensity], classifier: {logistic: {kernels: 20}}" + rest),
                    image)
                .dice(DISC)
            > 0.95);
    assertTrue(
        seeded(pipeline("features: [intensity], classifier: logistic" + rest), image).dice(DISC)
            < 0.85);
  }

  @Test
  void aGivenProbabilityMapIsRefinedAlongTheImagesEdges() {
    RandomGenerator random = new SplittableRandom(1);
    ScalarMap guess =
        RADIUS.map(radius ->
            Logistic.sigmoid(
                Math.clamp((32 - radius) / 3, -1.5, 1.5) + random.nextGaussian(0, 1.5)));
    Request request = Request.of(Image.of(noisyDisc(1).channel(0), guess));
    assertTrue(guess.above(0.5).dice(DISC) < 0.8);
    assertEquals(
        1,
        RUNNER
            .segment(CATALOGUE.pipeline("refine"), request, Observer.SILENT)
            .segments()
            .getFirst()
            .mask()
            .dice(DISC),
        0.05);
  }

  @Test
  void pottsCutIsTheExactMinimumOfItsStatedEnergy() {
    Grid grid = Grid.ofPixels(4, 3, 1);
    RandomGenerator random = new SplittableRandom(3);
    ScalarMap probability =
        ScalarMap.of(grid, i -> Logistic.sigmoid(random.nextGaussian(i % 4 > 1 ? 1 : -1, 2)));
    ToDoubleFunction<Mask> energy =
        labels ->
            IntStream.range(0, 12)
                    .mapToDouble(i ->
                        -Math.log(
                            labels.inside()[i]
                                ? probability.values()[i]
                                : 1 - probability.values()[i]))
                    .sum()
                + IntStream.range(0, 12)
                    .filter(i -> i % 4 < 3 && labels.inside()[i] != labels.inside()[i + 1])
                    .count()
                + IntStream.range(0, 8)
                    .filter(i -> labels.inside()[i] != labels.inside()[i + 4])
                    .count();
    Mask found =
        RUNNER
            .segment(
                CATALOGUE.pipeline("potts-cut"), Request.of(Image.of(probability)), Observer.SILENT)
            .segments()
            .getFirst()
            .mask();
    assertEquals(
        IntStream.range(0, 1 << 12)
            .mapToObj(bits -> Mask.of(grid, i -> (bits >> i & 1) == 1))
            .mapToDouble(energy)
            .min()
            .orElseThrow(),
        energy.applyAsDouble(found),
        1e-5);
  }
}
