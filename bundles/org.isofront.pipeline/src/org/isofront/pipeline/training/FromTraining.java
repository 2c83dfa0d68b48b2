package org.isofront.pipeline.training;

import java.util.List;
import java.util.Optional;
import org.isofront.api.Kind;
import org.isofront.api.Scan;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Regions;
import org.isofront.pipeline.round.Cascade;
import org.isofront.pipeline.round.Chain;
import org.isofront.pipeline.round.Framing;
import org.isofront.pipeline.round.Learned;
import org.isofront.pipeline.round.Observed;
import org.isofront.pipeline.round.Outcome;
import org.isofront.pipeline.round.Pass;
import org.isofront.pipeline.round.Scope;
import org.isofront.pipeline.round.Watch;

/** The rounds' knowledge as a trained file holds it. */
public record FromTraining(
    List<Chain> chains, List<Learned> rounds, boolean seeded, Grid preferred, Watch watch)
    implements Cascade.Teacher {
  @Override
  public Framing framing(int round, Box region, Optional<ScalarMap> previous) {
    return rounds.get(round).framing();
  }

  @Override
  public Marks seeds(Marks own) {
    return own;
  }

  @Override
  public Pass pass(int round, Scan scan, Scope memo) {
    Chain chain = chains.get(round);
    Learned learned = rounds.get(round);
    Observed observed =
        Observed.of(chain, scan, learned.features(), watch)
            .classified(
                chain,
                learned.classifier(),
                memo.and(chain.key(Kind.CLASSIFIER))
                    .and(learned.framing())
                    .knowing(learned.features())
                    .knowing(List.of(learned.classifier())),
                watch);
    return new Pass(chain, observed, learned, knowing(round, memo), watch);
  }

  @Override
  public Scope knowing(int round, Scope memo) {
    return memo.knowing(List.of(rounds.get(round).state()));
  }

  @Override
  public Mask keep(int round, Outcome outcome, Scan scan) {
    Mask tidy = rounds.get(round).tuning().tidy(confined(outcome.mask()), outcome.logOdds());
    if (!seeded) {
      return tidy;
    }
    Mask marked =
        Regions.of(outcome.mask(), Regions.Connectivity.FACES).touching(scan.seeds().object());
    return scan.seeds().imposeOn(Mask.of(tidy.grid(), i -> tidy.inside()[i] || marked.inside()[i]));
  }

  /**
   * The rounds see the whole scan, as they did in training, but prefer the parts in the region of
   * interest.
   */
  private Mask confined(Mask mask) {
    Grid grid = mask.grid();
    Box wanted = grid.covering(preferred);
    if (wanted.equals(grid.bounds())) {
      return mask;
    }
    Mask confined = new Mask(grid);
    if (!wanted.isEmpty()) {
      wanted.copy(mask.crop(wanted).inside(), grid.bounds(), confined.inside());
    }
    return confined.isEmpty() ? mask : confined;
  }
}
