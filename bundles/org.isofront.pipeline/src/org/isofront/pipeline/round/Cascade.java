package org.isofront.pipeline.round;

import java.util.List;
import java.util.Optional;
import org.isofront.api.Kind;
import org.isofront.api.Normalisation;
import org.isofront.api.Scan;
import org.isofront.api.model.Shape;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Resampling;
import org.isofront.pipeline.run.Request;

/** Runs the rounds of a pipeline on one case, for one object. */
public record Cascade(List<Chain> chains, Workspace space, Request request, Watch watch) {
  /** Where a round's knowledge comes from: training, or the seeds at hand. */
  public interface Teacher {
    Framing framing(int round, Box region, Optional<ScalarMap> previous);

    /**
     * Returns the seeds that the rounds work with, on a working grid, given the user's own there.
     */
    Marks seeds(Marks own);

    /** Returns the round ready to run on a scan. */
    Pass pass(int round, Scan scan, Scope memo);

    /** Narrows a scope to what a round knows beyond the request. */
    default Scope knowing(int round, Scope memo) {
      return memo;
    }

    /** Returns what is kept of a round's result. */
    Mask keep(int round, Outcome outcome, Scan scan);
  }

  /** What one round hands to the next. */
  private record Handover(ScalarMap logOdds, List<Normalisation> normalisations) {}

  public Outcome run(Box region, Teacher teacher, Scope input) {
    Scope memo = input.and(region);
    Optional<Handover> handover = Optional.empty();
    for (int round = 0; round < chains.size() - 1; round++) {
      handover = Optional.of(handOver(round, region, teacher, handover, memo));
      memo = teacher.knowing(round, memo).and(chains.get(round).key(Kind.PRIOR));
    }
    int last = chains.size() - 1;
    return run(last, scan(last, region, teacher, handover), teacher, memo);
  }

  private Outcome run(int round, Scan scan, Teacher teacher, Scope memo) {
    Outcome outcome = teacher.pass(round, scan, memo).run(given(scan.grid()));
    return outcome.with(teacher.keep(round, outcome, scan));
  }

  private Handover handOver(
      int round, Box region, Teacher teacher, Optional<Handover> before, Scope memo) {
    return teacher
        .knowing(round, memo)
        .and(chains.get(round).key(Kind.PRIOR))
        .get(
            "handover",
            () -> {
              Scan scan = scan(round, region, teacher, before);
              return new Handover(
                  run(round, scan, teacher, memo).claim(), Workspace.normalisations(scan));
            });
  }

  private Scan scan(int round, Box region, Teacher teacher, Optional<Handover> before) {
    watch.checkCancelled();
    Grid image = space.image().grid();
    Optional<ScalarMap> previous = before.map(Handover::logOdds);
    Framing framing = teacher.framing(round, region, previous);
    Box box = previous.map(found -> Framing.around(found, framing.margin(), image)).orElse(region);
    Grid grid = space.grid(box, framing.spacing());
    Scan plain = space.scan(grid, before.map(Handover::normalisations));
    Marks own =
        request
            .seeds()
            .map(seeds -> Transfer.move(seeds.marks(watch.target(), box), grid))
            .orElseGet(() -> new Marks(grid));
    Scan seeded = plain.withSeeds(teacher.seeds(own));
    return previous
        .map(found -> seeded.withPrevious(Resampling.linear(found, grid)))
        .orElse(seeded);
  }

  private Optional<Shape> given(Grid grid) {
    Box box = space.image().grid().covering(grid);
    return request
        .init()
        .map(init -> Transfer.move(watch.target().in(init.crop(box)), grid))
        .or(() -> request.curves().isEmpty() ? Optional.empty() : Optional.of(new Mask(grid)))
        .map(mask -> new Shape(mask, request.curves()));
  }
}
