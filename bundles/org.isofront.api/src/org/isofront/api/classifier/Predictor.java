package org.isofront.api.classifier;

/** A fitted classifier. Several threads call it at once. */
@FunctionalInterface
public interface Predictor {
  /**
   * Returns finite log-odds for each row of the features, which come as one column each and are not
   * changed.
   */
  float[] logOdds(float[][] columns);
}
