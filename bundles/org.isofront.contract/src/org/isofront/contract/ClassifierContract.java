package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.classifier.Classifier;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.classifier.Samples;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.numerics.Parallel;
import org.junit.jupiter.api.Test;

/** What the runner expects of every classifier that learns from features. */
public abstract class ClassifierContract<S extends Record> extends ServiceContract<S> {
  private static final int COUNT = 1000;

  private final Classifier<S> classifier;

  protected ClassifierContract(Classifier<S> classifier, String... changes) {
    super(classifier, changes);
    this.classifier = classifier;
  }

  /** The means lie four deviations apart, so the best rule errs on 2.3% of the samples. */
  @Test
  public void tellsTwoGaussiansApartOnNewSamples() {
    Samples fresh = samples(2);
    float[] logOdds = fit().logOdds(fresh.columns());
    long right = IntStream.range(0, COUNT).filter(i -> logOdds[i] > 0 == fresh.labels()[i]).count();
    assertTrue(right > 0.93 * COUNT, "it is right on " + right + " of " + COUNT);
  }

  @Test
  public void logOddsAreFiniteFarFromAllSamples() {
    assertFinite(
        fit().logOdds(new float[][] {{-1e6f, 1e6f}, {0, 1e6f}, {-1e6f, 3}}), "the prediction");
  }

  @Test
  public void threadsChangeNothingAndTheSamplesAreUntouched() {
    Samples fresh = samples(2);
    assertArrayEquals(
        Parallel.withThreads(1, () -> fit().logOdds(fresh.columns())),
        Parallel.withThreads(2, () -> fit().logOdds(fresh.columns())));
    assertArrayEquals(samples(2).columns(), fresh.columns());
  }

  private Predictor fit() {
    return classifier.predictor(classifier.fit(samples(1), settings, Progress.NONE), settings);
  }

  private static Samples samples(long seed) {
    Random random = new Random(seed);
    float[][] columns = new float[3][COUNT];
    boolean[] labels = new boolean[COUNT];
    for (int i = 0; i < COUNT; i++) {
      labels[i] = i % 2 == 0;
      columns[0][i] = (float) random.nextGaussian(labels[i] ? 2 : -2, 1);
      columns[1][i] = (float) random.nextGaussian();
      columns[2][i] = 3;
    }
    return new Samples(
        List.of(new FeatureGroup("test", List.of("signal", "noise", "constant"))), columns, labels);
  }
}
