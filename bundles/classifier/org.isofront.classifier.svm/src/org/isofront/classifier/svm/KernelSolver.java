package org.isofront.classifier.svm;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;
import org.isofront.api.classifier.Samples;
import org.isofront.numerics.Columns;

/** Trains a machine with a Gaussian kernel, with LIBSVM. */
final class KernelSolver {
  private static final double TOLERANCE = 0.01;
  private static final int CACHE_MEGABYTES = 64;

  private KernelSolver() {}

  static Machine train(Samples samples, double cost, double gamma) {
    svm_parameter parameter = new svm_parameter();
    parameter.svm_type = svm_parameter.C_SVC;
    parameter.kernel_type = svm_parameter.RBF;
    parameter.gamma = gamma;
    parameter.C = cost;
    parameter.eps = TOLERANCE;
    parameter.cache_size = CACHE_MEGABYTES;
    parameter.shrinking = 1;
    parameter.nr_weight = 2;
    parameter.weight_label = new int[] {1, -1};
    parameter.weight =
        new double[] {Machine.balance(samples, true), Machine.balance(samples, false)};
    svm.svm_set_print_string_function(_ -> {});
    svm_model model = svm.svm_train(problem(samples), parameter);
    double[] weights =
        DoubleStream.concat(DoubleStream.of(model.sv_coef[0]), DoubleStream.of(-model.rho[0]))
            .map(weight -> weight * model.label[0])
            .toArray();
    return new Machine(
        Columns.select(
            samples.columns(), IntStream.of(model.sv_indices).map(number -> number - 1).toArray()),
        gamma,
        weights);
  }

  private static svm_problem problem(Samples samples) {
    svm_problem problem = new svm_problem();
    problem.l = samples.count();
    problem.y = new double[problem.l];
    problem.x = new svm_node[problem.l][samples.columns().length];
    for (int row = 0; row < problem.l; row++) {
      problem.y[row] = samples.labels()[row] ? 1 : -1;
      for (int k = 0; k < samples.columns().length; k++) {
        svm_node node = new svm_node();
        node.index = k + 1;
        node.value = samples.columns()[k][row];
        problem.x[row][k] = node;
      }
    }
    return problem;
  }
}
