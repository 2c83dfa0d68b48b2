package org.isofront.classifier.svm;

import java.util.Arrays;
import java.util.List;
import org.isofront.api.State;
import org.isofront.api.classifier.Samples;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Kernels;

/**
 * A decision function: Σ weights[k] · feature k, or with support vectors Σ weights[k] · exp(−γ ‖f −
 * vector k‖²), plus the last weight.
 *
 * @param vectors one column per feature, which are empty for a linear machine
 */
record Machine(float[][] vectors, double gamma, double[] weights) {
  static Machine train(Samples samples, SupportVectorClassifier.Settings settings) {
    return settings.kernel() == SupportVectorClassifier.Kernel.LINEAR
        ? LinearSolver.train(samples, settings.cost())
        : KernelSolver.train(
            samples,
            settings.cost(),
            1 / (settings.width() * settings.width() * samples.columns().length));
  }

  /** Returns the factor on the cost that gives a label half of the total weight. */
  static double balance(Samples samples, boolean label) {
    return samples.count() / (2.0 * samples.rowsOf(label).length);
  }

  static Machine of(State state) {
    return new Machine(
        Columns.split(state.floats("vectors"), (int) state.number("features")),
        state.number("gamma"),
        state.doubles("weights"));
  }

  State state() {
    return State.EMPTY
        .with("vectors", Columns.concatenate(List.of(vectors)))
        .with("features", vectors.length)
        .with("gamma", gamma)
        .with("weights", weights);
  }

  /** Returns the machine whose decision values are this one's log-odds. */
  Machine calibrated(Platt sigmoid) {
    double[] scaled = Arrays.stream(weights).map(weight -> -sigmoid.slope() * weight).toArray();
    scaled[scaled.length - 1] -= sigmoid.offset();
    return new Machine(vectors, gamma, scaled);
  }

  float[] decide(float[][] features) {
    if (vectors[0].length == 0) {
      return Columns.affine(features, weights, features[0].length);
    }
    float[] sum = Columns.constant(features[0].length, (float) weights[weights.length - 1]);
    for (int k = 0; k < vectors[0].length; k++) {
      Kernels.addScaled(
          Columns.gaussianKernel(features, vectors, k, gamma), (float) weights[k], sum);
    }
    return sum;
  }
}
