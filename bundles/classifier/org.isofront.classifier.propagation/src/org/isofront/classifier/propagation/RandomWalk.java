package org.isofront.classifier.propagation;

import java.util.Arrays;
import java.util.List;
import org.isofront.api.Progress;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Convolution;
import org.isofront.numerics.Logistic;

/**
 * The probability that a random walk reaches a seed of the object first (Grady, 2006), approached
 * by a fixed number of sweeps of over-relaxation. A step's weight is 1 / (1 + β d² / mean d²)², for
 * the difference d of the values, where Grady has an exponential.
 */
final class RandomWalk {
  private static final int SWEEPS = 120;
  private static final float OVER_RELAXATION = 1.85f;
  private static final float LEAST_WEIGHT = 1e-4f;
  private static final double LEAST_PROBABILITY = 0.002;

  private final int row;
  private final int slice;
  private final float[][] weights = new float[3][];
  private final float[] gains;
  private final float[] probability;

  /** All arrays are padded by a slice at both ends, so that no sweep tests for the border. */
  private RandomWalk(List<ScalarMap> channels, double beta, Marks seeds, ScalarMap guess) {
    Grid grid = seeds.grid();
    int count = grid.voxelCount();
    row = grid.nx();
    slice = grid.stride(grid.dimensions() - 1);
    double typical = Arrays.stream(squares(channels, 0)).average().orElseThrow() + 1e-9;
    for (int axis = 0; axis < 3; axis++) {
      weights[axis] = new float[count + 2 * slice];
      if (axis < grid.dimensions()) {
        weigh(grid, axis, squares(channels, axis), beta / typical);
      }
    }
    gains = new float[count + 2 * slice];
    probability = new float[gains.length];
    for (int i = slice; i < slice + count; i++) {
      float total =
          weights[0][i]
              + weights[0][i - 1]
              + weights[1][i]
              + weights[1][i - row]
              + weights[2][i]
              + weights[2][i - slice];
      gains[i] = seeds.signs()[i - slice] == Marks.UNMARKED ? OVER_RELAXATION / total : 0;
      probability[i] = guess.values()[i - slice];
    }
  }

  /**
   * Returns the log-odds of the probability, from a first guess of it that is 1 and 0 on the seeds.
   */
  static float[] logOdds(
      List<ScalarMap> channels, double beta, Marks seeds, ScalarMap guess, Progress progress) {
    RandomWalk walk = new RandomWalk(channels, beta, seeds, guess);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      progress.checkCancelled();
      for (int start = 0; start < seeds.signs().length; start += walk.row) {
        walk.sweepRow(walk.slice + start);
      }
    }
    return ScalarMap.of(
            seeds.grid(),
            i ->
                Logistic.logit(
                    Math.clamp(
                        walk.probability[i + walk.slice],
                        LEAST_PROBABILITY,
                        1 - LEAST_PROBABILITY)))
        .values();
  }

  private static double[] squares(List<ScalarMap> channels, int axis) {
    double[] squares = new double[channels.getFirst().values().length];
    for (ScalarMap channel : channels) {
      float[] steps = Convolution.along(channel, axis, 0, -1, 1).values();
      for (int i = 0; i < steps.length; i++) {
        squares[i] += steps[i] * steps[i];
      }
    }
    return squares;
  }

  private void weigh(Grid grid, int axis, double[] squares, double beta) {
    double length = grid.spacing().get(axis) / grid.finestSpacing();
    for (int i : grid.indices(Box.of(_ -> 0, a -> grid.size(a) - (a == axis ? 1 : 0)))) {
      double resistance = 1 + beta * squares[i] / length;
      weights[axis][i + slice] =
          (float) ((1 / (resistance * resistance) + LEAST_WEIGHT) / (length * length));
    }
  }

  private void sweepRow(int start) {
    float[] x = weights[0];
    float[] y = weights[1];
    float[] z = weights[2];
    float[] p = probability;
    float last = p[start - 1];
    for (int i = start; i < start + row; i++) {
      float own = p[i];
      float pull =
          x[i] * (p[i + 1] - own)
              + y[i] * (p[i + row] - own)
              + y[i - row] * (p[i - row] - own)
              + z[i] * (p[i + slice] - own)
              + z[i - slice] * (p[i - slice] - own);
      float fromLast = gains[i] * x[i - 1];
      last = own + gains[i] * pull - fromLast * own + fromLast * last;
      p[i] = last;
    }
  }
}
