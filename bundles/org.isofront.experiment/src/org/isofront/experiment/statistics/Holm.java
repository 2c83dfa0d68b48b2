package org.isofront.experiment.statistics;

import java.util.Comparator;
import java.util.stream.IntStream;

/** The step-down correction for several tests (Holm, 1979). */
public final class Holm {
  private Holm() {}

  /** Returns the adjusted p-values, in the order of the given ones. */
  public static double[] adjust(double[] p) {
    double[] adjusted = new double[p.length];
    double least = 0;
    int remaining = p.length;
    for (int test :
        IntStream.range(0, p.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> p[i]))
            .toList()) {
      least = Math.max(least, Math.min(1, remaining-- * p[test]));
      adjusted[test] = least;
    }
    return adjusted;
  }
}
