package org.isofront.pipeline.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.isofront.api.State;
import org.isofront.api.classifier.Samples;
import org.isofront.image.Grid;
import org.isofront.pipeline.round.Chain;
import org.isofront.pipeline.round.Learning;
import org.isofront.pipeline.round.Observed;
import org.isofront.pipeline.round.Sampler;
import org.isofront.pipeline.round.TiledFeatures;
import org.isofront.pipeline.round.Watch;

/** Fits a round's classifier to the training cases. */
record Fitting(String name, Chain chain, Anatomy anatomy, Lessons lessons, Watch watch) {
  /** With so few cases, each fold must keep more of them. */
  private static final int FEW_CASES = 12;

  /** More cases than these share the copies that these would get. */
  private static final int MANY_CASES = 30;

  /** A round cannot mend an error far beyond its band, so it is not shown any. */
  private static final double ERROR_PER_BAND = 2.5;

  /**
   * The fitted classifier.
   *
   * @param folds one without each fold of the cases, if it was cross-fitted
   * @param bias makes up for the way the samples were drawn
   */
  record Fits(List<State> features, State all, List<State> folds, double bias) {
    /** Returns the classifier that has not seen a case, if there is one. */
    State without(int number) {
      return folds.isEmpty() ? all : folds.get(number % folds.size());
    }
  }

  Fits fit(boolean crossFit) {
    List<State> features = TiledFeatures.configure(chain, lessons.get(0).scan());
    if (chain.classifier().isPresent()) {
      return fromSamples(
          features, crossFit ? Math.min(lessons.count(), lessons.count() <= FEW_CASES ? 5 : 3) : 0);
    }
    State network =
        chain
            .patchClassifier()
            .map(step ->
                step.service()
                    .fit(new WarpedPatches(lessons, anatomy), step.settings(), watch.named(name)))
            .orElse(State.EMPTY);
    return new Fits(features, network, List.of(), 0);
  }

  private Fits fromSamples(List<State> features, int foldCount) {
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
        IntStream.range(0, foldCount)
            .mapToObj(fold -> {
              watch.report(name + ": learning", 0.4 + 0.4 * fold / foldCount);
              Samples others = ofCases.apply(i -> i % foldCount != fold);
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
    Grid grid = plain.scan().grid();
    double mostError =
        ERROR_PER_BAND
            * chain.settings().band().orElse(Double.POSITIVE_INFINITY)
            * grid.finestSpacing();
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
                  : new Warp(grid, grid.bounds(), anatomy.mirrors(), bold, random)
                      .apply(plain, mostError);
          return Sampler.informative(
              Observed.of(chain, lesson.scan(), features, watch),
              lesson.labels(),
              anatomy.complete(),
              count,
              random);
        });
  }
}
