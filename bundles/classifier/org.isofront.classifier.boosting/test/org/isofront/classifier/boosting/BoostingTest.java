package org.isofront.classifier.boosting;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.classifier.Samples;
import org.isofront.contract.ClassifierContract;
import org.isofront.numerics.Logistic;
import org.junit.jupiter.api.Test;

class BoostingTest extends ClassifierContract<Boosting.Settings> {
  BoostingTest() {
    super(new Boosting());
  }

  @Test
  void probabilitiesMatchThoseOfANoisyChequerboard() {
    Random random = new Random(1);
    float[][] columns = new float[2][20_000];
    boolean[] labels = new boolean[columns[0].length];
    for (int i = 0; i < labels.length; i++) {
      columns[0][i] = random.nextInt(3);
      columns[1][i] = random.nextInt(2);
      labels[i] = random.nextDouble() < ((columns[0][i] + columns[1][i]) % 2 == 0 ? 0.9 : 0.3);
    }
    Boosting boosting = new Boosting();
    State fitted = boosting.fit(new Samples(List.of(), columns, labels), settings, Progress.NONE);
    float[] logOdds =
        boosting
            .predictor(fitted, settings)
            .logOdds(new float[][] {{0, 1, 2, 0, 1}, {0, 0, 0, 1, 1}});
    assertArrayEquals(
        new double[] {0.9, 0.3, 0.9, 0.3, 0.9},
        IntStream.range(0, 5).mapToDouble(i -> Logistic.sigmoid(logOdds[i])).toArray(),
        0.04);
  }
}
