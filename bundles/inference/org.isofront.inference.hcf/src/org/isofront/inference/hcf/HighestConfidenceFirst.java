package org.isofront.inference.hcf;

import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.Status;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Inference;
import org.isofront.api.field.Solution;
import org.isofront.fields.SiteLabels;
import org.isofront.image.Marks;
import org.isofront.numerics.Parallel;
import org.osgi.service.component.annotations.Component;

/**
 * Chou and Brown's highest confidence first. Only committed neighbours count. An uncommitted site's
 * stability is minus the gap between its two local energies, and a committed site's is the other
 * label's energy less its own. The least stable site moves, until all are committed and none is
 * negative.
 *
 * <p>It starts as section 2.5 of the chapter says: marked sites keep their labels, sites that are
 * background with a confidence of at least Tₖ are committed, and all others are not. Where no site
 * is marked as object, the confident ones stand in for the model's interior. An iteration of the
 * trace is as many moves as a hundredth of the sites that share a heap.
 *
 * <p>Departs from the paper on grids of more than about 130,000 sites, whose slabs first settle one
 * by one, each with its own heap, before one heap settles their seams. That keeps the work in the
 * processor's cache.
 */
@Component
@About(
    id = "hcf",
    summary =
        "Highest confidence first: a local solver that settles the clearest sites before the doubtful ones.",
    source = "Chou and Brown, The Theory and Practice of Bayesian Image Labeling, IJCV 4, 1990")
public final class HighestConfidenceFirst implements Inference<HighestConfidenceFirst.Settings> {
  /** The solver's parameters. */
  public record Settings(
      @Parameter(
              value = "0.5",
              min = 0.5,
              max = 1,
              help =
                  "The chapter's Tₖ. Higher commits fewer sites at the start, which takes more moves; 1 commits none.")
          double threshold) {}

  @Override
  public Solution solve(Energy energy, Settings settings, Progress progress) {
    SiteLabels labels = new SiteLabels(committed(energy, settings.threshold));
    Commitment.run(labels, progress);
    return labels.solution(Status.CONVERGED);
  }

  private static Energy committed(Energy energy, double threshold) {
    double least = Math.log(threshold / (1 - threshold));
    byte confidentObject =
        energy.first().has(Marks.OBJECT) || energy.clamps().has(Marks.OBJECT)
            ? Marks.UNMARKED
            : Marks.OBJECT;
    float[] logOdds = energy.logOdds();
    byte[] signs = energy.first().signs().clone();
    Parallel.ranges(
        signs.length,
        1 << 15,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            if (signs[i] == Marks.UNMARKED && Math.abs(logOdds[i]) >= least) {
              signs[i] = (byte) Math.min(confidentObject, SiteLabels.favoured(logOdds[i]));
            }
          }
        });
    return new Energy(
        energy.grid(),
        energy.neighbourhood(),
        logOdds,
        energy.couplings(),
        energy.clamps(),
        new Marks(energy.grid(), signs));
  }
}
