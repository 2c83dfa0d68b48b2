package org.isofront.fields;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.fields.PseudoLikelihood.Rows;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.LogisticLoss;
import org.junit.jupiter.api.Test;

class PseudoLikelihoodTest {
  private static final double[] SCALES = {2};
  private static final Weights PLANTED =
      new Weights(EdgeForm.SIMILARITY, new double[] {1.2, -0.3}, new double[] {1.1, 0.2}, SCALES);

  /** Returns labels drawn from the planted field by Gibbs sampling, on oblong pixels. */
  private static Crop drawn(int size) {
    RandomGenerator random = new SplittableRandom(1);
    Grid grid = Grid.ofPixels(size, size, 1).withSpacing(new Vec3(1, 1.3, 1));
    float[][] noise =
        IntStream.range(0, 2)
            .mapToObj(_ -> ScalarMap.of(grid, _ -> random.nextGaussian()).values())
            .toArray(float[][]::new);
    Cues cues =
        new Cues(
            Lattice.of(grid, Neighbours.FACES),
            new float[size * size],
            new float[][] {noise[0]},
            new float[][] {noise[1]});
    SiteLabels labelling = new SiteLabels(PLANTED.energy(cues)).completed();
    for (int draw = 0; draw < 40 * size * size; draw++) {
      int site = draw % (size * size);
      labelling.set(
          site,
          SiteLabels.favoured(Logistic.sigmoid(labelling.conditional(site)) - random.nextDouble()),
          0);
    }
    return new Crop(0, cues, Marks.of(grid, labelling::sign));
  }

  private static PseudoLikelihood likelihood(Crop crop, int rows) {
    return new PseudoLikelihood(
        List.of(Rows.of(crop, EdgeForm.SIMILARITY, SCALES, rows)), EdgeForm.SIMILARITY, SCALES);
  }

  @Test
  void gradientEqualsFiniteDifferences() {
    LogisticLoss loss = likelihood(drawn(20), 1000).loss();
    double[] point = {0.4, -0.2, 0.7, 0.1};
    double[] gradient = new double[4];
    loss.evaluate(point, gradient);
    for (int k = 0; k < point.length; k++) {
      double[] above = point.clone();
      double[] below = point.clone();
      above[k] += 1e-5;
      below[k] -= 1e-5;
      assertEquals(
          (loss.evaluate(above, new double[4]) - loss.evaluate(below, new double[4])) / 2e-5,
          gradient[k],
          1e-7);
    }
  }

  @Test
  void recoversPlantedWeightsFromASampleOfTheSites() {
    Weights found = likelihood(drawn(220), 30_000).maximise(0, 0, Progress.NONE);
    assertArrayEquals(PLANTED.node(), found.node(), 0.06);
    assertArrayEquals(PLANTED.edge(), found.edge(), 0.1);
  }

  @Test
  void aCheckerboardLeavesTheCouplingsAtZero() {
    Crop crop = drawn(21);
    Crop board = new Crop(0, crop.cues(), Marks.of(crop.labels().grid(), i -> i % 2 * 2 - 1));
    assertArrayEquals(
        new double[2], likelihood(board, 1000).maximise(0.01, 0.01, Progress.NONE).edge());
  }
}
