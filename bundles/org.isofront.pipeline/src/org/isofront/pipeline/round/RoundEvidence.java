package org.isofront.pipeline.round;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.isofront.api.State;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Potentials;
import org.isofront.api.model.Evidence;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Resampling;

/** The evidence of a round's classifier, field and solver on one scan. */
final class RoundEvidence implements Evidence {
  private final Learning learning;
  private final Observed observed;
  private final Supplier<Optional<Potentials>> potentials;
  private final Optional<ScalarMap> extra;
  private final Marks clamps;

  /**
   * Whether the user has heard that nothing is refitted. All that derives from one evidence shares
   * it.
   */
  private final AtomicBoolean declined;

  private RoundEvidence(
      Learning learning,
      Observed observed,
      Supplier<Optional<Potentials>> potentials,
      Optional<ScalarMap> extra,
      Marks clamps,
      AtomicBoolean declined) {
    this.learning = learning;
    this.observed = observed;
    this.potentials = potentials;
    this.extra = extra;
    this.clamps = clamps;
    this.declined = declined;
  }

  static RoundEvidence of(Learning learning, Observed observed, State field) {
    return new RoundEvidence(
        learning,
        observed,
        potentials(learning, observed, field),
        Optional.empty(),
        observed.scan().seeds(),
        new AtomicBoolean());
  }

  private static Supplier<Optional<Potentials>> potentials(
      Learning learning, Observed observed, State field) {
    return Lazy.of(() ->
        learning
            .chain()
            .field()
            .map(step ->
                step.service().potentials(observed, field, step.settings(), learning.watch())));
  }

  @Override
  public ScalarMap logOdds(Box box) {
    ScalarMap own =
        potentials
            .get()
            .map(field -> field.logOdds(box))
            .or(() -> observed.logOdds(box))
            .orElseThrow();
    return extra
        .map(more -> {
          float[] sum = own.values().clone();
          Kernels.addScaled(more.crop(box).values(), 1, sum);
          return new ScalarMap(own.grid(), sum);
        })
        .orElse(own);
  }

  @Override
  public ScalarMap boundaryCost(Box box) {
    Grid grid = observed.scan().grid();
    return potentials
        .get()
        .map(field -> field.boundaryCost(box))
        .orElseGet(() -> ScalarMap.filled(grid.crop(box), (float) grid.finestSpacing()));
  }

  @Override
  public ScalarMap probability(Box box) {
    ScalarMap logOdds =
        learning.chain().inference().isEmpty()
            ? logOdds(box)
            : Resampling.linear(
                learning.solve(energy(box), learning.watch()).logOdds().get(),
                observed.scan().grid().crop(box));
    return Pointwise.map(logOdds, Logistic::sigmoid);
  }

  /** Returns the field's energy in a box, with the seeds clamped. */
  Energy energy(Box box) {
    Energy own = potentials.get().orElseThrow().energy(box);
    Energy energy = extra.map(more -> own.plus(more.crop(box))).orElse(own);
    Marks fixed = clamps.crop(box);
    return fixed.has(Marks.OBJECT) || fixed.has(Marks.BACKGROUND)
        ? energy.clampedTo(fixed)
        : energy;
  }

  @Override
  public Evidence refit(Marks labels) {
    if (learning.chain().fitsOnce()) {
      declineToRefit();
      return this;
    }
    Marks all = observed.scan().seeds().over(labels);
    if (!all.has(Marks.OBJECT) || !all.has(Marks.BACKGROUND)) {
      return this;
    }
    Learning quiet = new Learning(learning.chain(), learning.watch().quiet());
    Observed source =
        learning.chain().directClassifier().isPresent() ? observed.withSeeds(all) : observed;
    Observed fresh =
        source
            .classified(quiet.chain(), quiet.classifier(source, all), Scope.NOWHERE, quiet.watch())
            .withSeeds(observed.scan().seeds());
    return new RoundEvidence(
        quiet, fresh, potentials(quiet, fresh, quiet.field(fresh, all)), extra, clamps, declined);
  }

  private void declineToRefit() {
    if (!declined.getAndSet(true)) {
      learning
          .watch()
          .note(
              "the classifier "
                  + learning.chain().patchClassifier().orElseThrow().stage().name()
                  + " cannot learn again on one image, so the model keeps the evidence from training");
    }
  }

  @Override
  public Evidence plus(ScalarMap logOdds) {
    ScalarMap sum =
        extra
            .map(old -> Pointwise.values(old.grid(), i -> old.values()[i] + logOdds.values()[i]))
            .orElse(logOdds);
    return new RoundEvidence(learning, observed, potentials, Optional.of(sum), clamps, declined);
  }

  @Override
  public Evidence clampedTo(Marks marks) {
    return new RoundEvidence(learning, observed, potentials, extra, clamps.over(marks), declined);
  }
}
