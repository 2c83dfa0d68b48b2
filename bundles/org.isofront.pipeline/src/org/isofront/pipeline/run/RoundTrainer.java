package org.isofront.pipeline.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.isofront.api.Kind;
import org.isofront.api.State;
import org.isofront.api.classifier.Samples;
import org.isofront.api.field.Example;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Numbers;
import org.isofront.image.Vec3;
import org.isofront.numerics.Lazy;

/**
 * Trains one round. Whatever follows the classifier learns from log-odds that are out-of-fold, as a
 * new scan's will be.
 */
record RoundTrainer(String name, Chain chain, Anatomy anatomy, Lessons lessons, Watch watch) {
  /** With so few cases, each fold must keep more of them. */
  private static final int FEW_CASES = 12;

  /** More cases than these share the copies that these would get. */
  private static final int MANY_CASES = 30;

  /** A round cannot mend an error far beyond its band, so it is not shown any. */
  private static final double ERROR_PER_BAND = 2.5;

  /**
   * The fitted classifier.
   *
   * @param folds one without each fold of the cases, if anything needs them
   * @param bias makes up for the way the samples were drawn
   */
  private record Fits(List<State> features, State all, List<State> folds, double bias) {}

  Trainer.Trainee train(boolean last, Memo.Scope memo) {
    boolean tune = chain.settings().tune() && anatomy.complete();
    boolean needsResults = !last || tune;
    boolean crossFit = lessons.count() > 1 && (needsResults || chain.field().isPresent());
    Memo.Scope classifierMemo = memo.and(chain.key(Kind.CLASSIFIER)).and(crossFit);
    Fits fits = classifierMemo.get("fits", () -> fit(crossFit));
    Memo.Scope logOdds = new Memo(lessons.count()).scope(() -> "");
    IntFunction<Observed> heldBack =
        i ->
            Observed.of(chain, lessons.get(i).scan(), fits.features(), watch)
                .classified(
                    chain,
                    crossFit ? fits.folds().get(i % folds()) : fits.all(),
                    logOdds.and(i),
                    watch);
    Tuner tuner = new Tuner(chain, lessons, heldBack, anatomy.volumes(), watch.quiet());
    watch.report(name + ": checking on held-back cases", 0.8);
    Blend blend = tune && chain.hasClassifier() ? tuner.blend() : new Blend(fits.bias(), 0);
    Learning learning = new Learning(chain, watch.quiet());
    State field =
        learning.field(
            IntStream.range(0, lessons.count())
                .<Example>mapToObj(
                    i ->
                        new Learning.Labelled(
                            Lazy.soft(() -> heldBack.apply(i).blended(blend)),
                            () -> lessons.get(i).labels()))
                .toList());
    Map<String, State> priors = learning.priors(this::masks);
    Learned learned =
        new Learned(
            lessons.framing(),
            fits.features(),
            fits.all(),
            field,
            priors,
            new Tuning(blend, 0, false, true));
    if (!needsResults) {
      return new Trainer.Trainee(learned, List.of());
    }
    Tuner.Choice choice = tuner.choose(learned, tune);
    note(choice, crossFit);
    return new Trainer.Trainee(learned.with(choice.tuning()), choice.results());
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

  private int folds() {
    return Math.min(lessons.count(), lessons.count() <= FEW_CASES ? 5 : 3);
  }

  private List<Mask> masks() {
    return anatomy.complete()
        ? IntStream.range(0, lessons.count())
            .mapToObj(i -> lessons.get(i).signs().above(0))
            .filter(mask -> !mask.isEmpty())
            .toList()
        : List.of();
  }

  private Fits fit(boolean crossFit) {
    List<State> features = TiledFeatures.configure(chain, lessons.get(0).scan());
    if (chain.classifier().isEmpty()) {
      return new Fits(features, State.EMPTY, Collections.nCopies(folds(), State.EMPTY), 0);
    }
    List<Sampler.Draw> draws = new ArrayList<>();
    int variants =
        1 + chain.settings().copies() * Math.min(lessons.count(), MANY_CASES) / lessons.count();
    for (int i = 0; i < lessons.count(); i++) {
      watch.report(name + ": drawing samples", 0.2 * i / lessons.count());
      draws.addAll(draw(i, variants, features));
    }
    Learning learning = new Learning(chain, watch.quiet());
    Function<IntPredicate, Samples> ofCases =
        wanted ->
            Samples.join(
                IntStream.range(0, draws.size())
                    .filter(draw -> wanted.test(draw / variants))
                    .mapToObj(draw -> draws.get(draw).samples())
                    .toList());
    watch.report(name + ": learning", 0.2);
    State all = learning.classifier(() -> ofCases.apply(_ -> true));
    List<State> folds =
        IntStream.range(0, crossFit ? folds() : 0)
            .mapToObj(
                fold -> {
                  watch.report(name + ": learning", 0.4 + 0.4 * fold / folds());
                  Samples others = ofCases.apply(i -> i % folds() != fold);
                  return others.rowsOf(true).length == 0 || others.rowsOf(false).length == 0
                      ? all
                      : learning.classifier(() -> others);
                })
            .toList();
    return new Fits(
        features,
        all,
        folds,
        anatomy.complete()
            ? TrainingSet.median(draws.stream().mapToDouble(Sampler.Draw::bias))
            : 0);
  }

  private List<Sampler.Draw> draw(int number, int variants, List<State> features) {
    Lesson plain = lessons.get(number);
    double mostError =
        ERROR_PER_BAND
            * chain.settings().band().orElse(Double.POSITIVE_INFINITY)
            * plain.scan().grid().finestSpacing();
    int count = Math.ceilDiv(chain.settings().samples(), lessons.count() * variants);
    return lessons.map(
        variants,
        variant -> {
          watch.checkCancelled();
          SplittableRandom random = new SplittableRandom(Objects.hash(number, variant, name));
          boolean bold = chain.settings().margin().isEmpty() && variant % 5 >= 3;
          Lesson lesson =
              variant == 0
                  ? plain
                  : new Warp(plain.scan().grid(), anatomy.mirrors(), bold, random)
                      .apply(plain, mostError);
          return Sampler.informative(
              Observed.of(chain, lesson.scan(), features, watch), lesson.labels(), count, random);
        });
  }
}
