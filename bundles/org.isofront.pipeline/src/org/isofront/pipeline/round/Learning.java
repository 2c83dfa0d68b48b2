package org.isofront.pipeline.round;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.isofront.api.Progress;
import org.isofront.api.State;
import org.isofront.api.Status;
import org.isofront.api.classifier.Samples;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Example;
import org.isofront.api.field.Observation;
import org.isofront.api.field.Solution;
import org.isofront.image.InputException;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;

/** Fits a round's classifier and field. */
public record Learning(Chain chain, Watch watch) {
  /** A scan with labels, for a field. */
  public record Labelled(Supplier<? extends Observation> seen, Supplier<Marks> marks)
      implements Example {
    @Override
    public Observation observation() {
      return seen.get();
    }

    @Override
    public Marks labels() {
      return marks.get();
    }
  }

  /** Fits the classifier, if the round has one that learns. */
  public State classifier(Supplier<Samples> drawn) {
    return chain
        .classifier()
        .map(step -> {
          Samples samples = drawn.get();
          if (samples.rowsOf(true).length == 0 || samples.rowsOf(false).length == 0) {
            throw new InputException(
                "the classifier "
                    + step.stage().name()
                    + " has no voxels of the "
                    + (samples.rowsOf(true).length == 0 ? "object" : "background")
                    + " to learn from; mark some, or work at a finer resolution");
          }
          return step.service().fit(samples, step.settings(), watch);
        })
        .orElse(State.EMPTY);
  }

  /** Fits the classifier to the labels on one scan. */
  public State classifier(Observed observed, Marks labels) {
    return classifier(() -> Sampler.balanced(observed, labels, chain.settings().samples()));
  }

  public State field(List<Example> examples) {
    return chain
        .field()
        .map(step ->
            step.service()
                .train(examples, energy -> solve(energy, watch.quiet()), step.settings(), watch))
        .orElse(State.EMPTY);
  }

  /** Trains the field on the labels on one scan, if there are any. */
  public State field(Observed observed, Marks labels) {
    return field(
        labels.has(Marks.OBJECT) && labels.has(Marks.BACKGROUND)
            ? List.of(new Labelled(() -> observed, () -> labels))
            : List.of());
  }

  public Map<String, State> priors(Supplier<List<Mask>> masks) {
    return chain.priors().stream()
        .collect(
            Collectors.toMap(
                step -> step.stage().id(),
                step -> step.service().learn(masks.get(), step.settings(), watch),
                (first, _) -> first));
  }

  /** Runs the round's solver; without one, each site takes its own best label. */
  Solution solve(Energy energy, Progress progress) {
    return chain
        .inference()
        .map(step -> step.service().solve(energy, step.settings(), progress))
        .orElseGet(() -> {
          ScalarMap logOdds = new ScalarMap(energy.grid(), energy.logOdds());
          Mask labels = energy.clamps().imposeOn(logOdds.above(0));
          return new Solution(
              labels, () -> logOdds, () -> new double[] {energy.of(labels)}, 0, Status.CONVERGED);
        });
  }
}
