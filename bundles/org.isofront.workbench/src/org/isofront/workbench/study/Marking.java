package org.isofront.workbench.study;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.view.SparseLabels;

/**
 * All that the user has drawn on a case: one step of undo.
 *
 * @param seeds each object's value, or {@link #BACKGROUND}
 * @param start the first shapes of a deformable model, by each object's value
 * @param curves the polygons and lines among them, in the world
 * @param corrections the results that the brush has changed, by the number of the original
 */
public record Marking(
    SparseLabels seeds,
    SparseLabels start,
    List<Curve> curves,
    Box region,
    Map<Integer, Finding> corrections) {
  /** The value of background seeds. It leaves every small value free for an object. */
  public static final int BACKGROUND = LabelMap.MAX_LABEL;

  public static Marking blank(Grid grid) {
    return new Marking(
        SparseLabels.empty(grid), SparseLabels.empty(grid), List.of(), grid.bounds(), Map.of());
  }

  /** Returns the seeds of a file, with background as {@link #BACKGROUND} and unmarked as 0. */
  public static SparseLabels seedsOf(Labelling seeds) {
    Grid grid = seeds.map().grid();
    return SparseLabels.empty(grid)
        .with(
            grid.bounds(),
            (x, y, z, _) -> {
              int label = seeds.map().get(grid.index(x, y, z));
              return label == seeds.unmarked()
                  ? 0
                  : label == seeds.background() ? BACKGROUND : label;
            });
  }

  public Grid grid() {
    return seeds.grid();
  }

  public Marking withSeeds(SparseLabels changed) {
    return new Marking(changed, start, curves, region, corrections);
  }

  public Marking withStart(SparseLabels shapes, List<Curve> lines) {
    return new Marking(seeds, shapes, List.copyOf(lines), region, corrections);
  }

  public Marking withRegion(Box box) {
    return new Marking(seeds, start, curves, box, corrections);
  }

  public Marking withCorrection(Finding corrected) {
    Map<Integer, Finding> more = new HashMap<>(corrections);
    more.put(corrected.number(), corrected);
    return new Marking(seeds, start, curves, region, Map.copyOf(more));
  }

  Marking withoutCorrection(int number) {
    Map<Integer, Finding> fewer = new HashMap<>(corrections);
    fewer.remove(number);
    return new Marking(seeds, start, curves, region, Map.copyOf(fewer));
  }

  public boolean hasRegion() {
    return !region.equals(grid().bounds());
  }

  /** Returns the values of the objects that have seeds or a first shape. */
  public NavigableSet<Integer> objects() {
    NavigableSet<Integer> objects = new TreeSet<>(seeds.counts().keySet());
    objects.addAll(start.counts().keySet());
    objects.remove(BACKGROUND);
    return objects;
  }

  /** Returns the value of background in a file: the usual one, unless an object has it. */
  public int backgroundValue() {
    NavigableSet<Integer> taken = objects();
    return IntStream.iterate(Labelling.BACKGROUND_SEED, value -> value + 1)
        .filter(value -> !taken.contains(value))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the seeds as a file holds them. */
  public Labelling labelling() {
    int background = backgroundValue();
    return new Labelling(
        seeds
            .with(seeds.bounds(), (_, _, _, label) -> label == BACKGROUND ? background : label)
            .dense(),
        background,
        0);
  }

  /** Returns the request to segment an image under these marks. */
  public Request request(Image image) {
    Request request = Request.of(image).within(region).withCurves(curves);
    request = seeds.isEmpty() ? request : request.withSeeds(labelling());
    return start.isEmpty() ? request : request.withInit(start.dense());
  }
}
