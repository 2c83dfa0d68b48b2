package org.isofront.numerics;

/** Between probabilities and log-odds. */
public final class Logistic {
  /** The log-odds that stand for certainty. */
  public static final float SURE = 30;

  private Logistic() {}

  public static double sigmoid(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  /** Returns log(p / (1 − p)), kept within ±{@link #SURE}. */
  public static double logit(double probability) {
    double p = Math.clamp(probability, 0, 1);
    return Math.clamp(Math.log(p / (1 - p)), -SURE, SURE);
  }

  /** Returns log(1 + eˣ) without overflow. */
  public static double softplus(double x) {
    return Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
  }
}
