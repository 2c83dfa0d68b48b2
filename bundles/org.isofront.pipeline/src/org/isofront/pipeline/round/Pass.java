package org.isofront.pipeline.round;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.isofront.api.Kind;
import org.isofront.api.Scan;
import org.isofront.api.Status;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Solution;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evidence;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Front;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.api.model.Term;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Resampling;

/** One round on one scan, from the classifier's log-odds to the last front. */
public final class Pass {
  private final Chain chain;
  private final Observed observed;
  private final Learned learned;
  private final Watch watch;
  private final Optional<RoundEvidence> evidence;
  private final Supplier<Optional<Outcome>> inferred;

  /** What inference found, as a memo can keep it. */
  private record Labels(Mask mask, ScalarMap logOdds, Status status, int iterations) {}

  public Pass(Chain chain, Observed classified, Learned learned, Scope memo, Watch watch) {
    this.chain = chain;
    this.learned = learned;
    this.watch = watch;
    observed = classified.blended(learned.tuning().blend());
    evidence =
        chain.hasEvidence()
            ? Optional.of(RoundEvidence.of(new Learning(chain, watch), observed, learned.field()))
            : Optional.empty();
    inferred =
        Lazy.of(() ->
            evidence.map(found ->
                memo.keepsNothing()
                    ? infer(found)
                    : remembered(found, memo.and(chain.key(Kind.INFERENCE)))));
  }

  /** Runs the round, from the user's first shape if there is one. The result is not yet tidied. */
  public Outcome run(Optional<Shape> given) {
    watch.observer().observed(watch.target(), observed);
    if (chain.start().isEmpty()) {
      return inferred.get().orElseThrow();
    }
    Step<Start<Record>> start = chain.start().get();
    Start.Hints hints =
        new Start.Hints(
            observed.scan(),
            given,
            () ->
                inferred
                    .get()
                    .map(Outcome::mask)
                    .or(() -> observed.scan().previous().map(previous -> previous.above(0))));
    Shape shape = start.service().shape(hints, start.settings(), watch);
    return chain
        .model()
        .map(model -> watch.timed(Kind.MODEL, () -> evolve(model, shape)))
        .orElseGet(() ->
            outcome(
                shape.mask(),
                () -> DistanceTransform.signed(shape.mask()),
                Status.CONVERGED,
                0,
                Optional.empty()));
  }

  private Outcome remembered(RoundEvidence found, Scope memo) {
    watch.timed(Kind.CLASSIFIER, () -> observed.logOdds(observed.scan().grid().bounds()));
    Labels labels =
        memo.get(
            "labels",
            () -> {
              Outcome fresh = infer(found);
              return new Labels(
                  fresh.mask(), fresh.logOdds().get(), fresh.status(), fresh.iterations());
            });
    return new Outcome(
        labels.mask(),
        labels::logOdds,
        labels::logOdds,
        true,
        labels.status(),
        labels.iterations(),
        Optional.empty());
  }

  private Outcome infer(RoundEvidence found) {
    Grid grid = observed.scan().grid();
    watch.report("classifying", 0);
    watch.timed(Kind.CLASSIFIER, () -> observed.logOdds(grid.bounds()));
    if (chain.inference().isEmpty()) {
      ScalarMap logOdds = found.logOdds(grid.bounds());
      return new Outcome(
          logOdds.above(0),
          () -> logOdds,
          () -> logOdds,
          true,
          Status.CONVERGED,
          0,
          Optional.empty());
    }
    Energy energy = watch.timed(Kind.FIELD, () -> found.energy(grid.bounds()));
    Solution solution =
        watch.timed(Kind.INFERENCE, () -> new Learning(chain, watch).solve(energy, watch));
    watch.observer().solved(watch.target(), energy, solution);
    Supplier<ScalarMap> logOdds = Lazy.of(() -> Resampling.linear(solution.logOdds().get(), grid));
    return new Outcome(
        Resampling.linear(solution.labels(), grid),
        logOdds,
        logOdds,
        true,
        solution.status(),
        solution.iterations(),
        Optional.empty());
  }

  private Outcome evolve(Step<DeformableModel<Record>> model, Shape shape) {
    Scan scan = observed.scan();
    List<Term> terms =
        chain.priors().stream()
            .filter(_ -> learned.tuning().priors())
            .map(prior ->
                prior
                    .service()
                    .term(
                        scan,
                        shape,
                        learned.priors().containsKey(prior.stage().id())
                            ? Objects.requireNonNull(learned.priors().get(prior.stage().id()))
                            : prior.service().learn(List.of(), prior.settings(), watch),
                        prior.settings()))
            .toList();
    Evolution evolution =
        model
            .service()
            .start(
                new Scene(scan, shape, evidence.map(Evidence.class::cast), terms, watch),
                model.settings());
    watch.report("moving the front", 0);
    watch.observer().stepped(watch.target(), 0, evolution);
    Status status = Status.RUNNING;
    int iterations = 0;
    while (status == Status.RUNNING) {
      watch.checkCancelled();
      status = evolution.step();
      watch.observer().stepped(watch.target(), ++iterations, evolution);
    }
    Front front = evolution.front();
    return outcome(
        front.mask(), Lazy.of(front::distance), status, iterations, Optional.of(evolution));
  }

  private Outcome outcome(
      Mask mask,
      Supplier<ScalarMap> distance,
      Status status,
      int iterations,
      Optional<Evolution> evolution) {
    Grid grid = mask.grid();
    Supplier<ScalarMap> logOdds =
        Lazy.of(() ->
            evolution
                .flatMap(Evolution::evidence)
                .or(() -> evidence)
                .map(found -> found.logOdds(grid.bounds()))
                .orElseGet(() -> distance.get().map(length -> length / grid.finestSpacing())));
    return new Outcome(
        mask, logOdds, distance, evidence.isPresent(), status, iterations, evolution);
  }
}
