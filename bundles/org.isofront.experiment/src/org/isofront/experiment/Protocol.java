package org.isofront.experiment;

import org.isofront.api.Parameter;

/** How the methods of an experiment meet the cases. */
public record Protocol(
    @Parameter(
            value = "train-test",
            help = "Which cases teach and which are scored. With seeded, nothing is trained.")
        Design protocol,
    @Parameter(
            value = "5",
            min = 2,
            help =
                "The parts into which k-fold deals the subjects; higher trains on more, and more often.")
        int folds,
    @Parameter(
            value = "3",
            min = 2,
            help = "The parts of the training subjects on which parameters are chosen.")
        int innerFolds,
    @Parameter(
            value = "1",
            min = 1,
            max = 10_000,
            help = "Runs of each case, with other simulated strokes, first masks and random seeds.")
        int repeats,
    @Parameter(value = "1", help = "Another seed gives other folds, strokes and first masks.")
        int seed,
    @Parameter(
            value = "end",
            help = "With inference, solvers are compared by their energies on one frozen field.")
        Stop stopAt,
    @Parameter(
            value = "field",
            help =
                "The labels from which all solvers on a frozen field start: the field's own, each site's likelier one, or random ones.")
        FirstLabels firstLabels,
    @Parameter(
            value = "false",
            help = "Whether runs are timed warm, one at a time, without sharing stages.")
        boolean timing) {

  /** The ways to split the cases. */
  public enum Design {
    TRAIN_TEST,
    K_FOLD,
    LEAVE_ONE_OUT,
    SEEDED
  }

  /** Where pipelines end. */
  public enum Stop {
    END,
    INFERENCE
  }

  /** The common start of solvers. */
  public enum FirstLabels {
    FIELD,
    LIKELIEST,
    RANDOM
  }
}
