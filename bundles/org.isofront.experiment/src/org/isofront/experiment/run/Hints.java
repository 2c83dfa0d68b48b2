package org.isofront.experiment.run;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.isofront.image.LabelMap;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.numerics.Lazy;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Segment;
import org.isofront.pipeline.run.Target;
import org.isofront.pipeline.samples.Strokes;

/** The seeds and first masks of one case. They mark one object, with the value 1. */
final class Hints {
  private final Function<Path, LabelMap> reader;
  private final Function<Target, Mask> truth;
  private final Map<Object, Supplier<LabelMap>> made = new HashMap<>();

  Hints(Function<Path, LabelMap> reader, Function<Target, Mask> truth) {
    this.reader = reader;
    this.truth = truth;
  }

  Request addTo(Request plain, Run.Segmenting work, Target target) {
    Request seeded =
        work.seeds() instanceof Guide.None
            ? plain
            : plain.withSeeds(
                Labelling.seeds(
                    once("seeds", work.seeds(), target, () -> seeds(work.seeds(), target, plain))));
    return work.init() instanceof Guide.None
        ? seeded
        : seeded.withInit(
            once("init", work.init(), target, () -> LabelMap.of(init(work.init(), target), 1)));
  }

  private LabelMap once(String use, Guide guide, Target target, Supplier<LabelMap> make) {
    return made.computeIfAbsent(List.of(use, guide.key(), target), _ -> Lazy.soft(make)).get();
  }

  LabelMap read(Guide guide) {
    return reader.apply(((Guide.Stored) guide).file().get());
  }

  /** The strokes of other objects become background. */
  private LabelMap seeds(Guide guide, Target target, Request plain) {
    if (guide instanceof Guide.Stored stored) {
      Labelling drawn =
          plain
              .withSeeds(new Labelling(read(stored), stored.background(), stored.unmarked()))
              .seeds()
              .orElseThrow();
      Marks marks = drawn.marks(own(drawn.targets(), target), drawn.map().grid().bounds());
      return LabelMap.of(
          drawn.map().grid(),
          i -> marks.signs()[i] == Marks.BACKGROUND ? Labelling.BACKGROUND_SEED : marks.signs()[i]);
    }
    return Strokes.simulate(truth.apply(target), ((Guide.Simulated) guide).seed()).map();
  }

  private Mask init(Guide guide, Target target) {
    if (guide instanceof Guide.Simulated simulated) {
      return FirstMasks.simulate(
          truth.apply(target), simulated.way().equals(Guides.INSIDE), simulated.seed());
    }
    LabelMap labels = read(guide);
    return own(Labelling.truth(labels).targets(), target).in(labels);
  }

  /** A file with one object means the target by it, whatever its value. */
  private static Target own(List<Target> found, Target target) {
    return found.size() == 1 ? found.getFirst() : target;
  }

  /**
   * Returns a result's object. Of a model's several phases, it is the one that best holds the
   * hints.
   */
  static Mask object(Result result, Request request) {
    if (result.segments().size() == 1) {
      return result.segments().getFirst().mask();
    }
    Mask hinted =
        request
            .seeds()
            .map(Labelling::map)
            .or(request::init)
            .orElseGet(() -> new LabelMap(result.grid()))
            .mask(label -> label == 1);
    return result.segments().stream()
        .map(Segment::mask)
        .max(
            Comparator.comparingInt(phase ->
                Mask.of(hinted.grid(), i -> hinted.inside()[i] && phase.inside()[i]).count()))
        .orElseGet(() -> new Mask(result.grid()));
  }
}
