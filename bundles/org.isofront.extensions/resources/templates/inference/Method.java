package @PACKAGE@;

import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.Status;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.Solution;
import org.isofront.fields.SiteLabels;
import org.osgi.service.component.annotations.Component;

/** Sweeps over the sites, and gives each the label that is best given its neighbours. */
@Component
@About(id = "@ID@", summary = "Improves one site at a time until none changes.")
public final class @CLASS@ implements Inference<@CLASS@.Settings> {
  /** The parameters. Forms, checks and help are made from them. */
  public record Settings(
      @Parameter(value = "50", min = 1, help = "Higher allows more sweeps.") int sweeps) {}

  @Override
  public Solution solve(Energy energy, Settings settings, Progress progress) {
    SiteLabels labels = new SiteLabels(energy).completed();
    for (int sweep = 0; sweep < settings.sweeps(); sweep++) {
      progress.checkCancelled();
      if (!sweep(labels)) {
        return labels.solution(Status.CONVERGED);
      }
    }
    return labels.solution(Status.LIMIT_REACHED);
  }

  /** Returns whether a label changed. */
  private static boolean sweep(SiteLabels labels) {
    boolean changed = false;
    for (int site = 0; site < labels.size(); site++) {
      double logOdds = labels.conditional(site);
      if (labels.isActive(site) && logOdds * labels.sign(site) < 0) {
        labels.set(site, SiteLabels.favoured(logOdds), logOdds);
        changed = true;
      }
    }
    labels.endIteration();
    return changed;
  }
}
