package org.isofront.classifier.unet;

import org.isofront.api.classifier.Patches;

/**
 * The cross-entropy plus one less the soft Dice, over the labelled voxels of a batch.
 *
 * @param known the number of those voxels
 * @param overlap the sum of the probabilities on the object
 * @param sizes the sum of all probabilities and the object's size
 */
record Loss(double known, double overlap, double sizes) {
  /** Keeps the Dice of a batch without the object from driving the log-odds down for ever. */
  private static final double SMOOTHING = 0.01;

  static Loss of(Patches.Patch patch, float[] probability) {
    double known = 0;
    double overlap = 0;
    double sizes = 0;
    for (int i = 0; i < probability.length; i++) {
      known += patch.known()[i];
      overlap += patch.known()[i] * probability[i] * patch.object()[i];
      sizes += patch.known()[i] * (probability[i] + patch.object()[i]);
    }
    return new Loss(known, overlap, sizes);
  }

  Loss plus(Loss other) {
    return new Loss(known + other.known, overlap + other.overlap, sizes + other.sizes);
  }

  private double dice() {
    return (2 * overlap + slack()) / (sizes + slack());
  }

  /** Returns the derivatives by the log-odds of one of the batch's patches. */
  float[] gradient(Patches.Patch patch, float[] probability) {
    float entropyScale = (float) (1 / (known + 1));
    float diceScale = (float) (1 / (sizes + slack()));
    float dice = (float) dice();
    float[] gradient = new float[probability.length];
    for (int i = 0; i < gradient.length; i++) {
      float p = probability[i];
      float truth = patch.object()[i];
      gradient[i] =
          patch.known()[i]
              * (entropyScale * (p - truth) + diceScale * (dice - 2 * truth) * p * (1 - p));
    }
    return gradient;
  }

  private double slack() {
    return SMOOTHING * known + 1;
  }
}
