package org.isofront.pipeline.samples;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Regions;
import org.isofront.pipeline.run.Labelling;

/**
 * Simulates a user who draws a stroke through each large part of an object, and a loose box around
 * it all: on a volume, in three planes through a point deep inside.
 */
public final class Strokes {
  private static final double LEAST_PART = 0.1;
  private static final int DIRECTIONS = 8;

  private final Mask truth;
  private final Grid grid;
  private final Random random;
  private final LabelMap seeds;

  private Strokes(Mask truth, int attempt) {
    this.truth = truth;
    grid = truth.grid();
    random = new Random(new SplittableRandom(attempt).nextLong());
    seeds = new LabelMap(grid);
  }

  /** Returns seeds of value 1 and 2 that agree with a truth. Each attempt gives other strokes. */
  public static Labelling simulate(Mask truth, int attempt) {
    if (truth.isEmpty()) {
      throw new InputException(
          "the truth does not hold the object, so no strokes can be simulated; leave the case out");
    }
    return Labelling.seeds(new Strokes(truth, attempt).draw());
  }

  private LabelMap draw() {
    Box bounds = truth.bounds();
    Box around = bounds.grow(axis -> axis < grid.dimensions() ? 1 : 0);
    Regions parts = Regions.of(truth.crop(around), Regions.Connectivity.FACES);
    int largest = IntStream.rangeClosed(1, parts.count()).map(parts::size).max().orElseThrow();
    Box loose =
        bounds
            .grow(axis -> 2 + (int) (bounds.size(axis) * random.nextDouble(0.1, 0.3)))
            .intersect(grid.bounds());
    for (int part :
        IntStream.rangeClosed(1, parts.count())
            .filter(part -> parts.size(part) >= LEAST_PART * largest)
            .toArray()) {
      ScalarMap depth = DistanceTransform.to(parts.select(region -> region == part).inverted());
      double deepest =
          IntStream.range(0, depth.values().length)
              .mapToDouble(i -> depth.values()[i])
              .max()
              .orElseThrow();
      int[] deep =
          IntStream.range(0, depth.values().length)
              .filter(i -> depth.values()[i] >= 0.7 * deepest)
              .toArray();
      int chosen = deep[random.nextInt(deep.length)];
      Vec3 centre = Vec3.of(axis -> around.start(axis) + depth.grid().coordinate(chosen, axis));
      Predicate<Vec3> inner =
          point ->
              holds(around, point)
                  && depth.get(
                          (int) point.x() - around.x0(),
                          (int) point.y() - around.y0(),
                          (int) point.z() - around.z0())
                      >= 0.4 * deepest;
      for (int normal = grid.nz() > 1 ? 0 : 2; normal < 3; normal++) {
        frame(loose, normal, (int) centre.get(normal));
        stroke(centre, normal, inner);
      }
    }
    return seeds;
  }

  private void frame(Box box, int normal, int slice) {
    for (int voxel :
        grid.indices(
            Box.of(
                axis -> axis == normal ? slice : box.start(axis),
                axis -> axis == normal ? slice + 1 : box.end(axis)))) {
      boolean edge =
          IntStream.range(0, 3)
              .filter(axis -> axis != normal)
              .anyMatch(axis ->
                  grid.coordinate(voxel, axis) == box.start(axis)
                      || grid.coordinate(voxel, axis) == box.end(axis) - 1);
      if (edge && !truth.inside()[voxel]) {
        seeds.labels()[voxel] = Labelling.BACKGROUND_SEED;
      }
    }
  }

  /** Draws the longest of some straight lines through a point that stay well inside the object. */
  private void stroke(Vec3 centre, int normal, Predicate<Vec3> inner) {
    double first = random.nextDouble(Math.PI);
    IntStream.range(0, DIRECTIONS)
        .mapToDouble(number -> first + Math.PI * number / DIRECTIONS)
        .mapToObj(angle ->
            Vec3.of(axis ->
                axis == normal ? 0 : axis == (normal + 1) % 3 ? Math.cos(angle) : Math.sin(angle)))
        .map(along ->
            Stream.of(0.5, -0.5)
                .flatMap(step ->
                    Stream.iterate(centre, point -> point.plus(along.times(step)))
                        .map(point -> Vec3.of(axis -> Math.rint(point.get(axis))))
                        .takeWhile(inner))
                .toList())
        .max(Comparator.comparingInt(List::size))
        .orElseThrow()
        .forEach(point ->
            seeds.labels()[grid.index((int) point.x(), (int) point.y(), (int) point.z())] = 1);
  }

  private static boolean holds(Box box, Vec3 point) {
    return box.contains((int) point.x(), (int) point.y(), (int) point.z());
  }
}
