package org.isofront.inference.icm;

import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.Solution;
import org.isofront.fields.GreedyDescent;
import org.isofront.fields.SiteLabels;
import org.osgi.service.component.annotations.Component;

/**
 * Besag's iterated conditional modes: each site in turn takes its best label given its neighbours,
 * which ends in a local minimum.
 */
@Component
@About(
    id = "icm",
    summary =
        "Iterated conditional modes: the fastest solver, which stops at the nearest local minimum.",
    source = "Besag, On the Statistical Analysis of Dirty Pictures, JRSS B 48, 1986")
public final class IteratedConditionalModes
    implements Inference<IteratedConditionalModes.Settings> {
  /** The solver's parameters. */
  public record Settings(
      @Parameter(
              value = "200",
              min = 1,
              help = "Higher allows more sweeps before the solver gives up.")
          int sweeps) {}

  @Override
  public Solution solve(Energy energy, Settings settings, Progress progress) {
    return GreedyDescent.of(new SiteLabels(energy).completed(), settings.sweeps, progress);
  }
}
