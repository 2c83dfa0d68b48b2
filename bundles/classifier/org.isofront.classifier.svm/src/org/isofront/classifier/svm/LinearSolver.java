package org.isofront.classifier.svm;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.Arrays;
import org.isofront.api.classifier.Samples;

/**
 * Trains a linear machine with LIBLINEAR, on the squared hinge loss, whose primal solver draws no
 * random numbers.
 */
final class LinearSolver {
  private static final double TOLERANCE = 0.01;

  private LinearSolver() {}

  static Machine train(Samples samples, double cost) {
    int features = samples.columns().length;
    Problem problem = new Problem();
    problem.l = samples.count();
    problem.n = features + 1;
    problem.bias = 1;
    problem.y = new double[problem.l];
    problem.x = new Feature[problem.l][problem.n];
    for (int row = 0; row < problem.l; row++) {
      problem.y[row] = samples.labels()[row] ? 1 : -1;
      for (int k = 0; k < problem.n; k++) {
        problem.x[row][k] =
            new FeatureNode(k + 1, k < features ? samples.columns()[k][row] : problem.bias);
      }
    }
    Parameter parameter = new Parameter(SolverType.L2R_L2LOSS_SVC, cost, TOLERANCE);
    parameter.setWeights(
        new double[] {Machine.balance(samples, true), Machine.balance(samples, false)},
        new int[] {1, -1});
    Linear.disableDebugOutput();
    Model model = Linear.train(problem, parameter);
    return new Machine(
        new float[features][0],
        0,
        Arrays.stream(model.getFeatureWeights())
            .map(weight -> weight * model.getLabels()[0])
            .toArray());
  }
}
