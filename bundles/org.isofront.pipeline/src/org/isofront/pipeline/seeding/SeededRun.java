package org.isofront.pipeline.seeding;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.isofront.api.Trait;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.pipeline.round.Cascade;
import org.isofront.pipeline.round.Chain;
import org.isofront.pipeline.round.Outcome;
import org.isofront.pipeline.round.Scope;
import org.isofront.pipeline.round.Transfer;
import org.isofront.pipeline.round.Watch;
import org.isofront.pipeline.round.Workspace;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Request;

/**
 * Segments one object without training, in a box around its seeds that grows while the result
 * presses on it.
 */
public record SeededRun(List<Chain> chains, Workspace space, Request request, Watch watch) {
  private static final int LEAST_MARGIN_VOXELS = 16;
  private static final double MARGIN_SHARE = 0.1;
  private static final double GUESS_MARGIN_SHARE = 0.2;
  private static final int GUESS_MARGIN_VOXELS = 4;

  public Outcome run(Scope memo) {
    Box marked =
        request.seeds().map(Labelling::bounds).orElse(Box.EMPTY).intersect(request.region());
    Optional<Marks> seeds =
        request
            .seeds()
            .filter(_ -> !marked.isEmpty())
            .map(labels -> labels.marks(watch.target(), marked))
            .filter(marks -> marks.has(Marks.OBJECT));
    if (seeds.isEmpty() && learns()) {
      return fromFirstMask(memo);
    }
    if (seeds.isEmpty() || usesWholeRegion()) {
      boolean lacksBackground = seeds.isPresent() && learns() && !hasBackground(marked);
      return run(
          request.region(),
          lacksBackground ? Optional.of(ownBackground(seeds.get())) : Optional.empty(),
          false,
          memo);
    }
    return inGrowingBox(seeds.get(), !hasBackground(marked), memo);
  }

  private Outcome inGrowingBox(Marks seeds, boolean unbounded, Scope memo) {
    Optional<OwnBackground> own = unbounded ? Optional.of(ownBackground(seeds)) : Optional.empty();
    Box box =
        own.map(found -> around(found.guess())).orElse(Box.EMPTY).union(firstBox(seeds, unbounded));
    while (true) {
      Outcome outcome = run(box, own.filter(_ -> learns()), true, memo);
      Box tried = box;
      box = grown(tried, outcome.mask());
      if (box.equals(tried)) {
        return outcome;
      }
    }
  }

  private Box around(Mask guess) {
    Grid image = space.image().grid();
    Grid part = guess.grid().crop(guess.bounds());
    return image
        .around(
            image.covering(part),
            GUESS_MARGIN_SHARE * Workspace.side(part)
                + GUESS_MARGIN_VOXELS * guess.grid().finestSpacing())
        .intersect(request.region());
  }

  private Outcome run(Box box, Optional<OwnBackground> own, boolean partsNeedSeeds, Scope memo) {
    return new Cascade(chains, space, request, watch)
        .run(
            box,
            new FromSeeds(chains, space, own.map(OwnBackground::signs), partsNeedSeeds, watch),
            memo);
  }

  /** Without seeds, a pipeline learns from the core of the first mask. */
  private Outcome fromFirstMask(Scope memo) {
    Mask first =
        request.init().map(watch.target()::in).orElseGet(() -> new Mask(space.image().grid()));
    Box box = first.bounds().intersect(request.region());
    if (box.isEmpty()) {
      throw new InputException(
          "this pipeline must learn what the object "
              + watch.target().name()
              + " looks like; mark it with --seeds or --point, or train the pipeline and give --trained");
    }
    Box padded = box.grow(axis -> axis < first.grid().dimensions() ? 1 : 0);
    ScalarMap depth = DistanceTransform.to(first.crop(box).crop(padded.relativeTo(box)).inverted());
    double deepest =
        IntStream.range(0, padded.voxelCount())
            .mapToDouble(i -> depth.values()[i])
            .max()
            .orElseThrow();
    Mask core = depth.above(deepest / 2).crop(first.grid().bounds().relativeTo(padded));
    LabelMap map = LabelMap.of(new Mask(first.grid(), core.inside()), watch.target().value());
    watch.note("there are no seeds, so the core of the first mask is taken as the object");
    return new SeededRun(
            chains, space, request.withSeeds(new Labelling(map, Labelling.NONE, 0)), watch)
        .run(memo);
  }

  private boolean usesWholeRegion() {
    return request.init().isPresent() || chains.getLast().modelOffers(Trait.NEW_REGIONS);
  }

  private boolean learns() {
    return chains.getFirst().needsLabels();
  }

  private boolean hasBackground(Box marked) {
    Labelling seeds = request.seeds().orElseThrow();
    return !seeds.map().crop(marked).mask(label -> label == seeds.background()).isEmpty();
  }

  private OwnBackground ownBackground(Marks seeds) {
    Guess search = new Guess(space, seeds.object(), request.region());
    Mask guess = search.find(watch);
    Grid grid = guess.grid();
    Marks all =
        request.seeds().orElseThrow().marks(watch.target(), space.image().grid().covering(grid));
    return OwnBackground.around(guess, search.seedsOn(grid), Transfer.move(all, grid).background());
  }

  /** Holds the object's seeds and the strokes that enclose them, or else all seeds. */
  private Box firstBox(Marks seeds, boolean lacksBackground) {
    Box enclosed = Enclosure.of(seeds).bounds();
    Box object = seeds.object().bounds();
    Box held =
        lacksBackground || !enclosed.isEmpty() ? object.union(enclosed) : seeds.grid().bounds();
    Grid image = space.image().grid();
    Grid part = seeds.grid().crop(held);
    double least = (enclosed.isEmpty() ? LEAST_MARGIN_VOXELS : 2) * image.finestSpacing();
    return image
        .around(image.covering(part), Math.max(least, MARGIN_SHARE * Workspace.side(part)))
        .intersect(request.region());
  }

  /** Returns the box with each side moved out that a mask reaches. */
  private Box grown(Box box, Mask mask) {
    if (mask.isEmpty()) {
      return box;
    }
    Box found = space.image().grid().covering(mask.grid().crop(mask.bounds()));
    return Box.of(
            axis ->
                box.start(axis)
                    - (found.start(axis) <= box.start(axis) ? box.size(axis) / 2 + 1 : 0),
            axis -> box.end(axis) + (found.end(axis) >= box.end(axis) ? box.size(axis) / 2 + 1 : 0))
        .intersect(request.region());
  }
}
