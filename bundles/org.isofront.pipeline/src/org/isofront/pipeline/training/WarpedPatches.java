package org.isofront.pipeline.training;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.isofront.api.classifier.Patches;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;

/** Warped patches of a round's lessons, of which most lie on the object. */
final class WarpedPatches implements Patches {
  private static final double ON_OBJECT = 0.6;
  private static final double BOLD = 0.25;
  private static final int CENTRES = 1000;

  private final Lessons lessons;
  private final Anatomy anatomy;
  private final List<int[]> centres;
  private final Grid typical;

  WarpedPatches(Lessons lessons, Anatomy anatomy) {
    this.lessons = lessons;
    this.anatomy = anatomy;
    centres =
        lessons.map(
            lessons.count(),
            i -> Columns.thin(lessons.get(i).labels().object().indices(), CENTRES));
    typical =
        IntStream.range(0, lessons.count())
            .mapToObj(i -> lessons.get(i).scan().grid())
            .sorted(Comparator.comparingInt(Grid::voxelCount))
            .toList()
            .get(lessons.count() / 2);
  }

  @Override
  public Grid grid() {
    return typical;
  }

  @Override
  public int channelCount() {
    return lessons.get(0).scan().channelCount();
  }

  @Override
  public int cases() {
    return lessons.count();
  }

  @Override
  public Patch draw(Box size, long number) {
    SplittableRandom random = new SplittableRandom(number);
    int index = Math.floorMod(number, lessons.count());
    Lesson lesson = lessons.alone(index);
    Grid grid = lesson.scan().grid();
    int[] onObject = centres.get(index);
    int centre =
        onObject.length > 0 && random.nextDouble() < ON_OBJECT
            ? onObject[random.nextInt(onObject.length)]
            : random.nextInt(grid.voxelCount());
    Warp warp =
        new Warp(
            grid,
            window(grid, size, centre, random),
            anatomy.mirrors(),
            random.nextDouble() < BOLD,
            random);
    return patch(warp.apply(lesson, 0), warp.covered());
  }

  /**
   * Among complete labels, a sign near zero marks the outline; among strokes, that little is known.
   */
  private Patch patch(Lesson warped, Mask covered) {
    ScalarMap signs = warped.signs();
    ScalarMap object = signs.map(sign -> (1 + (anatomy.complete() ? sign : Math.signum(sign))) / 2);
    ScalarMap known =
        ScalarMap.of(
            signs.grid(),
            i -> !covered.inside()[i] ? 0 : anatomy.complete() ? 1 : Math.abs(signs.values()[i]));
    return new Patch(warped.scan().channels(), object.values(), known.values());
  }

  /**
   * Places a box so that a voxel is in its middle half, and then as far within a grid as it goes.
   */
  private static Box window(Grid grid, Box size, int voxel, RandomGenerator random) {
    int[] starts = new int[3];
    for (int axis = 0; axis < 3; axis++) {
      int room = grid.size(axis) - size.size(axis);
      long start =
          Math.round(
              grid.coordinate(voxel, axis) - size.size(axis) * random.nextDouble(0.25, 0.75));
      starts[axis] = Math.clamp(start, Math.min(0, room), Math.max(0, room));
    }
    return Box.of(axis -> starts[axis], axis -> starts[axis] + size.size(axis));
  }
}
