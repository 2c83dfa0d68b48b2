package org.isofront.inference.annealing;

import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.Solution;
import org.isofront.fields.GreedyDescent;
import org.isofront.fields.SiteLabels;
import org.isofront.numerics.Logistic;
import org.osgi.service.component.annotations.Component;

/**
 * Simulated annealing by the Gibbs sampler: each site in turn draws its label from exp(−E / T),
 * given its neighbours.
 *
 * <p>The temperature T falls geometrically, since Geman and Geman's logarithmic schedule would take
 * too long, and the run ends with a descent from the best labels that it has seen.
 */
@Component
@About(
    id = "annealing",
    summary = "Simulated annealing: a slow solver that escapes local minima by chance.",
    source =
        "Geman and Geman, Stochastic Relaxation, Gibbs Distributions, and the Bayesian Restoration of Images, IEEE TPAMI 6, 1984")
public final class SimulatedAnnealing implements Inference<SimulatedAnnealing.Settings> {
  private static final double LAST_OVER_FIRST = 0.05;

  /** A change that is less likely than exp(−this) is not drawn for. */
  private static final double FROZEN = 12;

  /** The solver's parameters. */
  public record Settings(
      @Parameter(
              value = "300",
              min = 1,
              help = "Higher cools more slowly, and comes nearer to the minimum.")
          int sweeps,
      @Parameter(
              value = "auto",
              unit = "log-odds",
              min = 0.001,
              help =
                  "The first temperature; auto is half the sum of a typical site's couplings. Higher forgets more of the start.")
          OptionalDouble temperature,
      @Parameter(value = "1", help = "Another seed gives other random draws.") int seed) {}

  @Override
  public Solution solve(Energy energy, Settings settings, Progress progress) {
    SiteLabels labels = new SiteLabels(energy).completed();
    RandomGenerator seeds = new SplittableRandom(settings.seed);
    double first = settings.temperature.orElseGet(() -> meanCoupling(energy));
    byte[] best = labels.signs();
    double lowest = 0;
    for (int sweep = 0; sweep < settings.sweeps && first > 0; sweep++) {
      progress.report("Annealing", (double) sweep / settings.sweeps);
      double coldness = 1 / (first * Math.pow(LAST_OVER_FIRST, (double) sweep / settings.sweeps));
      long seed = seeds.nextLong();
      labels.inSlabs((view, from, to) -> {
        progress.checkCancelled();
        draw(view, from, to, coldness, new SplittableRandom(seed + from));
      });
      labels.endIteration();
      if (labels.change() < lowest) {
        lowest = labels.change();
        best = labels.signs();
      }
    }
    for (int site = 0; site < best.length; site++) {
      labels.set(site, best[site]);
    }
    return GreedyDescent.of(labels, Integer.MAX_VALUE, progress);
  }

  private static void draw(
      SiteLabels labels, int from, int to, double coldness, RandomGenerator random) {
    for (int site = from; site < to; site++) {
      if (labels.isActive(site)) {
        double conditional = labels.conditional(site);
        double logOdds = conditional * coldness;
        labels.set(
            site,
            SiteLabels.favoured(
                Math.abs(logOdds) > FROZEN
                    ? logOdds
                    : Logistic.sigmoid(logOdds) - random.nextDouble()),
            conditional);
      }
    }
  }

  /** Each pair is stored once, so this is half of what a site feels. */
  private static double meanCoupling(Energy energy) {
    double sum = 0;
    for (float[] couplings : energy.couplings()) {
      for (float coupling : couplings) {
        sum += Math.abs(coupling);
      }
    }
    return sum / energy.logOdds().length;
  }
}
