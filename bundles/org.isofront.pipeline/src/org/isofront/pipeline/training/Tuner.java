package org.isofront.pipeline.training;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.isofront.api.Normalisation;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Parallel;
import org.isofront.pipeline.round.Blend;
import org.isofront.pipeline.round.Chain;
import org.isofront.pipeline.round.Learned;
import org.isofront.pipeline.round.Observed;
import org.isofront.pipeline.round.Outcome;
import org.isofront.pipeline.round.Pass;
import org.isofront.pipeline.round.Scope;
import org.isofront.pipeline.round.Tuning;
import org.isofront.pipeline.round.Watch;
import org.isofront.pipeline.round.Workspace;

/**
 * Makes a round's {@link Tuning} by mean Dice on the training cases, which are held back from the
 * classifier if it was cross-fitted.
 *
 * @param volumes of each case's whole object, of which the round may see a part only
 */
record Tuner(
    Chain chain, Lessons lessons, IntFunction<Observed> classified, double[] volumes, Watch watch) {
  private static final double BIAS_STEP = 0.25;
  private static final int BIAS_STEPS = 16;
  private static final double STRONG = 0.15;
  private static final double[] CARRIES = {0, 0.2, 0.4, 0.6};

  /** A choice must gain this much Dice over a plainer one. */
  private static final double WORTHWHILE = 5e-4;

  private static final double WORTH_A_PRIOR = 2e-3;

  /** A tuning, its mean Dice, and its results. */
  record Choice(Tuning tuning, double dice, List<Trainer.Seen> results) {}

  /** Returns the blend under which the classifier alone does best. */
  Blend blend() {
    double[] carries = carries();
    double[][] sums = new double[carries.length][2 * BIAS_STEPS + 1];
    for (int i = 0; i < lessons.count(); i++) {
      Observed observed = classified.apply(i);
      ScalarMap logOdds = observed.logOdds(observed.scan().grid().bounds()).orElseThrow();
      Mask truth = lessons.get(i).signs().above(0);
      for (int carry = 0; carry < carries.length; carry++) {
        addDices(
            i,
            truth,
            new Blend(0, carries[carry]).apply(logOdds, observed.scan().previous()),
            sums[carry]);
      }
    }
    Blend best = Blend.NONE;
    double bestDice = Double.NEGATIVE_INFINITY;
    for (int carry = 0; carry < carries.length; carry++) {
      for (int step = 0; step <= 2 * BIAS_STEPS; step++) {
        Blend blend = new Blend((step - BIAS_STEPS) * BIAS_STEP, carries[carry]);
        double dice =
            sums[carry][step] / lessons.count()
                - WORTHWHILE * (Math.abs(blend.bias()) + blend.carry());
        best = dice > bestDice ? blend : best;
        bestDice = Math.max(dice, bestDice);
      }
    }
    return best;
  }

  private double[] carries() {
    OptionalDouble least = chain.settings().carry();
    return least.isEmpty()
        ? CARRIES
        : least.stream().flatMap(carry -> DoubleStream.of(carry, (carry + 1) / 2, 1)).toArray();
  }

  private void addDices(int number, Mask truth, ScalarMap logOdds, double[] sums) {
    int[] taken = new int[sums.length + 1];
    int[] hit = new int[taken.length];
    for (int i = 0; i < truth.inside().length; i++) {
      int firstStep =
          Math.clamp(
              (long) Math.floor(-logOdds.values()[i] / BIAS_STEP) + 1 + BIAS_STEPS, 0, sums.length);
      taken[firstStep]++;
      hit[firstStep] += truth.inside()[i] ? 1 : 0;
    }
    Arrays.parallelPrefix(taken, Integer::sum);
    Arrays.parallelPrefix(hit, Integer::sum);
    double size = size(number, truth);
    for (int step = 0; step < sums.length; step++) {
      sums[step] += dice(hit[step], taken[step], size);
    }
  }

  /**
   * Runs the round on every case; if asked to, it tries the ways to tidy the result, with and
   * without the priors.
   */
  Choice choose(Learned learned, boolean tune) {

    Choice best = null;
    for (boolean priors :
        tune && !chain.priors().isEmpty()
            ? List.of(false, true)
            : List.of(learned.tuning().priors())) {
      Learned plain = learned.with(new Tuning(learned.tuning().blend(), 0, false, priors));
      List<Found> found = lessons.map(lessons.count(), i -> run(i, plain));
      for (Tuning tuning : tune ? candidates(plain.tuning()) : List.of(plain.tuning())) {
        double dice =
            Parallel.sum(found.size(), 1, (i, _) -> dice(i, found.get(i).tidy(tuning)))
                / found.size();
        if (best == null
            || dice
                > best.dice() + (priors == best.tuning().priors() ? WORTHWHILE : WORTH_A_PRIOR)) {
          best =
              new Choice(tuning, dice, Parallel.map(found.size(), i -> found.get(i).seen(tuning)));
        }
      }
    }
    return Objects.requireNonNull(best);
  }

  /**
   * The first wins a tie. A network finds no stray parts in the cases that it has seen, as it would
   * in others.
   */
  private List<Tuning> candidates(Tuning plain) {
    return (chain.fitsOnce() ? DoubleStream.of(1, STRONG, 0) : DoubleStream.of(0, STRONG, 1))
        .boxed()
        .flatMap(least ->
            Stream.of(false, true)
                .map(fill -> new Tuning(plain.blend(), least, fill, plain.priors())))
        .toList();
  }

  private Found run(int number, Learned learned) {
    Observed observed = classified.apply(number);
    Outcome outcome =
        new Pass(chain, observed, learned, Scope.NOWHERE, watch).run(Optional.empty());
    return new Found(
        outcome.mask(), outcome.logOdds().get(), Workspace.normalisations(observed.scan()));
  }

  private double dice(int number, Mask result) {
    Mask truth = lessons.get(number).signs().above(0);
    return dice(
        Mask.of(truth.grid(), i -> truth.inside()[i] && result.inside()[i]).count(),
        result.count(),
        size(number, truth));
  }

  private static double dice(int hit, int taken, double size) {
    return taken + size == 0 ? 1 : 2 * hit / (taken + size);
  }

  private double size(int number, Mask truth) {
    return Math.max(truth.count(), volumes[number] / truth.grid().voxelVolume());
  }

  /** An untidied result. */
  private record Found(Mask mask, ScalarMap logOdds, List<Normalisation> normalisations) {
    Mask tidy(Tuning tuning) {
      return tuning.tidy(mask, () -> logOdds);
    }

    Trainer.Seen seen(Tuning tuning) {
      return new Trainer.Seen(Outcome.agreeing(logOdds, tidy(tuning)), normalisations);
    }
  }
}
