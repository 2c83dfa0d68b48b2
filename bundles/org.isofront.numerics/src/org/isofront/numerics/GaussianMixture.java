package org.isofront.numerics;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;

/**
 * A mixture of Gaussians with full covariances, over rows that come as one column per dimension.
 */
public record GaussianMixture(List<Bell> bells) {
  private static final int STEPS = 40;
  private static final double NEGLIGIBLE_GAIN = 1e-3;

  /**
   * One weighted Gaussian.
   *
   * @param logPeak the logarithm of its weight times its density at the mean
   * @param factor the Cholesky factor of its covariance, row by row
   */
  public record Bell(double logPeak, double[] mean, double[] factor) {
    /** Returns the Gaussian of some rows, each of which counts by its share. */
    static Bell of(float[][] columns, float[] shares, double total, double ridge) {
      int size = columns.length;
      float[] ones = Columns.constant(shares.length, 1);
      double[] mean =
          Arrays.stream(columns)
              .mapToDouble(column -> moment(column, 0, ones, 0, shares) / total)
              .toArray();
      double[][] covariance = new double[size][size];
      for (int k = 0; k < size; k++) {
        for (int l = 0; l <= k; l++) {
          covariance[k][l] =
              moment(columns[k], mean[k], columns[l], mean[l], shares) / total
                  + (k == l ? ridge : 0);
          covariance[l][k] = covariance[k][l];
        }
      }
      double[][] factor =
          new CholeskyDecomposition(MatrixUtils.createRealMatrix(covariance), 0, 0)
              .getL()
              .getData();
      double logWidth =
          IntStream.range(0, size)
              .mapToDouble(k -> Math.log(factor[k][k] * Math.sqrt(2 * Math.PI)))
              .sum();
      return new Bell(
          Math.log(total / shares.length) - logWidth,
          mean,
          Arrays.stream(factor).flatMapToDouble(Arrays::stream).toArray());
    }

    private static double moment(
        float[] first, double firstMean, float[] second, double secondMean, float[] shares) {
      double sum = 0;
      for (int i = 0; i < shares.length; i++) {
        sum += shares[i] * (first[i] - firstMean) * (second[i] - secondMean);
      }
      return sum;
    }

    /** Returns the logarithm of its weight times its density, for each row. */
    public float[] logDensity(float[][] columns) {
      int size = columns.length;
      float[] sum = Columns.constant(columns[0].length, (float) logPeak);
      float[][] white = new float[size][];
      for (int k = 0; k < size; k++) {
        double diagonal = factor[k * size + k];
        white[k] = Columns.constant(sum.length, (float) (-mean[k] / diagonal));
        Kernels.addScaled(columns[k], (float) (1 / diagonal), white[k]);
        for (int l = 0; l < k; l++) {
          Kernels.addScaled(white[l], (float) (-factor[k * size + l] / diagonal), white[k]);
        }
        for (int i = 0; i < sum.length; i++) {
          sum[i] -= white[k][i] * white[k][i] / 2;
        }
      }
      return sum;
    }
  }

  /**
   * Fits at least one row by expectation–maximisation, from equal slices along the widest column. A
   * Gaussian that is left with less than one row is dropped.
   *
   * @param ridge is added to every variance, and must be positive
   */
  public static GaussianMixture fit(float[][] columns, int count, double ridge) {
    List<float[]> shares = slices(columns, Math.min(count, columns[0].length));
    double before = Double.NEGATIVE_INFINITY;
    for (int step = 0; ; step++) {
      GaussianMixture mixture =
          new GaussianMixture(
              shares.stream()
                  .filter(share -> sum(share) > 0.5)
                  .map(share -> Bell.of(columns, share, sum(share), ridge))
                  .toList());
      shares = mixture.bells.stream().map(bell -> bell.logDensity(columns)).toList();
      float[] total = logSum(shares);
      double likelihood = sum(total) / total.length;
      if (step == STEPS || likelihood - before < NEGLIGIBLE_GAIN) {
        return mixture;
      }
      before = likelihood;
      for (float[] share : shares) {
        for (int i = 0; i < total.length; i++) {
          share[i] = (float) Math.exp(share[i] - total[i]);
        }
      }
    }
  }

  /** Returns the logarithm of the density at each row. */
  public float[] logDensity(float[][] columns) {
    return logSum(bells.stream().map(bell -> bell.logDensity(columns)).toList());
  }

  private static List<float[]> slices(float[][] columns, int count) {
    double[] factors = Standardisation.of(columns).factors();
    float[] widest =
        columns[
            IntStream.range(0, columns.length)
                .boxed()
                .max(Comparator.comparingDouble(k -> factors[k] == 0 ? 0 : 1 / factors[k]))
                .orElseThrow()];
    List<Integer> order =
        IntStream.range(0, widest.length)
            .boxed()
            .sorted(Comparator.comparingDouble(row -> widest[row]))
            .toList();
    float[][] shares = new float[count][widest.length];
    for (int rank = 0; rank < widest.length; rank++) {
      shares[(int) ((long) rank * count / widest.length)][order.get(rank)] = 1;
    }
    return List.of(shares);
  }

  private static float[] logSum(List<float[]> terms) {
    float[] total = terms.getFirst().clone();
    for (float[] term : terms.subList(1, terms.size())) {
      for (int i = 0; i < total.length; i++) {
        total[i] =
            Math.max(total[i], term[i]) + (float) Logistic.softplus(-Math.abs(term[i] - total[i]));
      }
    }
    return total;
  }

  private static double sum(float[] values) {
    double sum = 0;
    for (float value : values) {
      sum += value;
    }
    return sum;
  }
}
