package org.isofront.inference.belief;

import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.Status;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.Solution;
import org.isofront.fields.SiteLabels;
import org.isofront.image.ScalarMap;
import org.osgi.service.component.annotations.Component;

/**
 * Pearl's belief propagation, run on a grid in spite of its loops. It is exact on a chain.
 *
 * <p>Messages are log-odds. Across a coupling c, a site whose belief without the receiver's message
 * is h sends log[(eʰ + e⁻ᶜ) / (eʰ⁻ᶜ + 1)], or for max-product h limited to ±c. A sweep takes the
 * two colours of a chessboard in turn, since in raster order the first corner's label would flood a
 * stiff field. It passes over sites whose belief has not changed. Each site takes the label that it
 * believes in.
 */
@Component
@About(
    id = "belief-propagation",
    summary = "Loopy belief propagation, which also estimates each site's marginal probability.",
    source = "Pearl, Probabilistic Reasoning in Intelligent Systems, 1988")
public final class BeliefPropagation implements Inference<BeliefPropagation.Settings> {
  /** What the beliefs stand for. */
  public enum Rule {
    SUM_PRODUCT,
    MAX_PRODUCT;

    double message(double belief, double coupling) {
      if (this == MAX_PRODUCT) {
        return Math.signum(coupling) * Math.clamp(belief, -Math.abs(coupling), Math.abs(coupling));
      }
      // softplus(h + c) − softplus(h − c) − c, with one logarithm for both.
      double agreeing = belief + coupling;
      double differing = belief - coupling;
      return Math.max(agreeing, 0)
          - Math.max(differing, 0)
          - coupling
          + Math.log((1 + Math.exp(-Math.abs(agreeing))) / (1 + Math.exp(-Math.abs(differing))));
    }
  }

  /** The solver's parameters. */
  public record Settings(
      @Parameter(
              value = "sum-product",
              help =
                  "Sum-product estimates marginals; max-product aims at the least energy, and is faster.")
          Rule rule,
      @Parameter(
              value = "100",
              min = 1,
              help = "Higher allows more sweeps before the solver gives up.")
          int sweeps,
      @Parameter(
              value = "0.01",
              unit = "log-odds",
              min = 0,
              help = "Higher stops sooner, with rougher beliefs.")
          double tolerance,
      @Parameter(
              value = "0",
              min = 0,
              max = 0.99,
              help =
                  "The share of its old value that a message keeps. Higher calms beliefs that swing.")
          double damping) {}

  @Override
  public Solution solve(Energy energy, Settings settings, Progress progress) {
    SiteLabels labels = new SiteLabels(energy).completed();
    Messages messages = new Messages(energy, labels, settings);
    boolean changed = true;
    for (int sweep = 0; sweep < settings.sweeps && changed; sweep++) {
      changed = messages.sweep(progress);
      labels.endIteration();
    }
    Solution labelled = labels.solution(changed ? Status.LIMIT_REACHED : Status.CONVERGED);
    ScalarMap beliefs = messages.beliefs();
    return new Solution(
        labelled.labels(),
        () -> beliefs,
        labelled.energies(),
        labelled.iterations(),
        labelled.status());
  }
}
