package org.isofront.experiment.statistics;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

/**
 * The two-sided signed-rank test (Wilcoxon, 1945). Zero differences are dropped, and ties share
 * their mean rank.
 *
 * <p>As in SciPy's default, the p-value is exact for up to 50 pairs, or for up to 13 if there are
 * zeros or ties. Beyond, it comes from the normal distribution, with no correction for continuity.
 */
public final class Wilcoxon {
  private static final int EXACT_PAIRS = 50;
  private static final int EXACT_PAIRS_WITH_TIES = 13;

  private Wilcoxon() {}

  /** Returns the chance of differences at least as one-sided, if each sign were a coin's. */
  public static double p(double[] differences) {
    double[] nonZero = Arrays.stream(differences).filter(difference -> difference != 0).toArray();
    if (nonZero.length == 0) {
      return 1;
    }
    double[] ranks = new NaturalRanking().rank(Arrays.stream(nonZero).map(Math::abs).toArray());
    double total = Arrays.stream(ranks).sum();
    double positive =
        IntStream.range(0, ranks.length)
            .filter(i -> nonZero[i] > 0)
            .mapToDouble(i -> ranks[i])
            .sum();
    boolean plain = Arrays.stream(ranks).distinct().count() == differences.length;
    if (differences.length <= (plain ? EXACT_PAIRS : EXACT_PAIRS_WITH_TIES)) {
      return Math.min(1, 2 * atMost(ranks, Math.min(positive, total - positive)));
    }
    double variance = Arrays.stream(ranks).map(rank -> rank * rank / 4).sum();
    return Erf.erfc(Math.abs(positive - total / 2) / Math.sqrt(2 * variance));
  }

  /**
   * Returns the chance that a random subset of the ranks sums to at most a bound. Doubled ranks are
   * whole.
   */
  private static double atMost(double[] ranks, double bound) {
    double[] chances = new double[(int) Math.round(2 * bound) + 1];
    chances[0] = 1;
    for (double rank : ranks) {
      int step = (int) Math.round(2 * rank);
      for (int sum = chances.length - 1; sum >= 0; sum--) {
        chances[sum] = (chances[sum] + (sum >= step ? chances[sum - step] : 0)) / 2;
      }
    }
    return Arrays.stream(chances).sum();
  }
}
