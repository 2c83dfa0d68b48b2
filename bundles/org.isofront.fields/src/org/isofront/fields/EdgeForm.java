package org.isofront.fields;

/**
 * How the difference δ ≥ 0 between two neighbours in a standardised feature becomes an edge feature
 * g.
 */
public enum EdgeForm {
  /** g = 1 / (1 + δ), with weights that are not negative (Cobzas and Schmidt). */
  SIMILARITY(0),
  /** g = δ, with weights of either sign (Kumar and Hebert). */
  DIFFERENCE(Double.NEGATIVE_INFINITY);

  private final double leastWeight;

  EdgeForm(double leastWeight) {
    this.leastWeight = leastWeight;
  }

  double leastWeight() {
    return leastWeight;
  }

  float of(float difference) {
    return this == SIMILARITY ? 1 / (1 + difference) : difference;
  }
}
