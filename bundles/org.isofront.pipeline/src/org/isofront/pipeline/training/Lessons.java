package org.isofront.pipeline.training;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.isofront.api.Normalisation;
import org.isofront.api.Scan;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Resampling;
import org.isofront.pipeline.RoundSettings;
import org.isofront.pipeline.round.Framing;
import org.isofront.pipeline.round.Transfer;
import org.isofront.pipeline.round.Workspace;
import org.isofront.pipeline.run.Target;

/**
 * The training cases as one round sees them. Each is cut out when it is needed, and again if memory
 * was short.
 */
final class Lessons {
  private static final int SMALL_VALUES = 1 << 20;

  private final boolean small;
  private final Framing framing;
  private final List<Supplier<Cut>> cuts;

  /** A lesson without the filtered maps that a scan gathers. */
  private record Cut(
      Image image,
      Grid whole,
      List<Normalisation> normalisations,
      Optional<ScalarMap> previous,
      ScalarMap signs) {}

  /** Takes the previous round's results, of which the first round has none. */
  Lessons(
      RoundSettings settings,
      TrainingSet set,
      Target target,
      Anatomy anatomy,
      List<Trainer.Seen> before) {
    List<TrainingSet.Member> members = set.members();
    IntFunction<Optional<Trainer.Seen>> seen =
        i -> before.isEmpty() ? Optional.empty() : Optional.of(before.get(i));
    double margin = settings.margin().orElse(Double.POSITIVE_INFINITY) * anatomy.extent();
    double side =
        TrainingSet.median(
            IntStream.range(0, members.size())
                .mapToDouble(i ->
                    Workspace.side(
                        members
                            .get(i)
                            .whole()
                            .crop(region(members.get(i).whole(), seen.apply(i), margin)))));
    framing =
        new Framing(
            Framing.spacing(
                settings, set.channels().spacing(), set.dimensions(), side, anatomy.thickness()),
            margin);
    double voxel = members.getFirst().whole().withSpacing(framing.spacing()).voxelVolume();
    small = Math.pow(side, set.dimensions()) / voxel * set.channels().names().size() < SMALL_VALUES;
    cuts =
        IntStream.range(0, members.size())
            .mapToObj(i -> Lazy.soft(() -> cut(members.get(i), target, seen.apply(i))))
            .toList();
  }

  Framing framing() {
    return framing;
  }

  int count() {
    return cuts.size();
  }

  /**
   * Works on several lessons at once if they are small; a large one has work enough for all
   * threads, and needs the memory.
   */
  <T> List<T> map(int count, IntFunction<T> work) {
    return small ? Parallel.map(count, work) : IntStream.range(0, count).mapToObj(work).toList();
  }

  Lesson get(int number) {
    Lesson alone = alone(number);
    return new Lesson(
        cuts.get(number).get().previous().map(alone.scan()::withPrevious).orElse(alone.scan()),
        alone.signs());
  }

  /** Returns a lesson without the previous round's result. */
  Lesson alone(int number) {
    Cut cut = cuts.get(number).get();
    return new Lesson(Scan.of(cut.image(), cut.whole(), cut.normalisations()), cut.signs());
  }

  private Cut cut(TrainingSet.Member member, Target target, Optional<Trainer.Seen> seen) {
    Workspace space = member.space().get();
    Box box = region(space.image().grid(), seen, framing.margin());
    Grid grid = space.grid(box, framing.spacing());
    Scan scan = space.scan(grid, seen.map(Trainer.Seen::normalisations));
    return new Cut(
        scan.raw(),
        scan.whole(),
        Workspace.normalisations(scan),
        seen.map(found -> Resampling.linear(found.logOdds(), grid)),
        Transfer.move(Transfer.values(member.labels().get().marks(target, box)), grid));
  }

  private static Box region(Grid image, Optional<Trainer.Seen> seen, double margin) {
    return seen.map(found -> Framing.around(found.logOdds(), margin, image)).orElse(image.bounds());
  }
}
