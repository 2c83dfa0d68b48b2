package org.isofront.pipeline.training;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.isofront.api.Kind;
import org.isofront.api.State;
import org.isofront.api.field.Example;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Numbers;
import org.isofront.image.Vec3;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.round.Blend;
import org.isofront.pipeline.round.Chain;
import org.isofront.pipeline.round.Learned;
import org.isofront.pipeline.round.Learning;
import org.isofront.pipeline.round.Observed;
import org.isofront.pipeline.round.Scope;
import org.isofront.pipeline.round.Shelf;
import org.isofront.pipeline.round.Tuning;
import org.isofront.pipeline.round.Watch;

/**
 * Trains one round. Whatever follows the classifier learns from log-odds that are out-of-fold, as a
 * new scan's will be, unless the classifier is too slow to be fitted more than once.
 */
record RoundTrainer(String name, Chain chain, Anatomy anatomy, Lessons lessons, Watch watch) {
  Trainer.Trainee train(boolean last, Scope memo) {
    boolean tune = chain.settings().tune() && anatomy.complete();
    boolean needsResults = !last || tune;
    boolean crossFit =
        !chain.fitsOnce() && lessons.count() > 1 && (needsResults || chain.field().isPresent());
    Fitting.Fits fits =
        memo.and(chain.key(Kind.CLASSIFIER))
            .and(crossFit)
            .get("fits", () -> new Fitting(name, chain, anatomy, lessons, watch).fit(crossFit));
    Scope logOdds = new Shelf(lessons.count()).scope(() -> "");
    IntFunction<Observed> classified =
        i ->
            Observed.of(chain, lessons.get(i).scan(), fits.features(), watch)
                .classified(chain, fits.without(i), logOdds.and(i), watch.quiet());
    Tuner tuner = new Tuner(chain, lessons, classified, anatomy.volumes(), watch.quiet());
    watch.report(name + ": checking on the cases", 0.8);
    Blend blend =
        tune && chain.hasClassifier()
            ? tuner.blend()
            : new Blend(fits.bias(), chain.settings().carry().orElse(0));
    Learned learned = learned(fits, blend, classified);
    if (!needsResults) {
      return new Trainer.Trainee(learned, List.of());
    }
    Tuner.Choice choice = tuner.choose(learned, tune);
    note(choice, crossFit);
    return new Trainer.Trainee(learned.with(choice.tuning()), choice.results());
  }

  private Learned learned(Fitting.Fits fits, Blend blend, IntFunction<Observed> classified) {
    Learning learning = new Learning(chain, watch.quiet());
    State field =
        learning.field(
            IntStream.range(0, lessons.count())
                .<Example>mapToObj(i ->
                    new Learning.Labelled(
                        Lazy.soft(() -> classified.apply(i).blended(blend)),
                        () -> lessons.get(i).labels()))
                .toList());
    return new Learned(
        lessons.framing(),
        fits.features(),
        fits.all(),
        field,
        learning.priors(this::masks),
        // A round that tunes itself takes only the priors that prove useful, which strokes cannot
        // show.
        new Tuning(blend, 0, false, anatomy.complete() || !chain.settings().tune()));
  }

  private void note(Tuner.Choice choice, boolean heldBack) {
    Grid grid = lessons.get(0).scan().grid();
    Vec3 spacing = lessons.framing().spacing();
    watch.note(
        name
            + ": voxels of "
            + Numbers.brief(Math.min(spacing.x(), spacing.y()))
            + " "
            + grid.unit().symbol()
            + ", "
            + choice.tuning().text()
            + (heldBack && anatomy.complete()
                ? "; Dice " + Numbers.brief(choice.dice()) + " on held-back cases"
                : ""));
  }

  private List<Mask> masks() {
    return anatomy.complete()
        ? IntStream.range(0, lessons.count())
            .mapToObj(i -> lessons.get(i).signs().above(0))
            .filter(mask -> !mask.isEmpty())
            .toList()
        : List.of();
  }
}
