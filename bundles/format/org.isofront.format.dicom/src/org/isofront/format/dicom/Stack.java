package org.isofront.format.dicom;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.format.Limits;
import org.isofront.formats.Geometry;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.Mat3;
import org.isofront.image.Numbers;
import org.isofront.image.Vec3;

/**
 * Slices in order.
 *
 * @param levels the frames at each position; the first of every level makes the first channel, and
 *     so on
 * @param positions where each level lies
 * @param normal the direction in which the levels follow each other
 */
record Stack(List<List<Slice>> levels, List<Vec3> positions, Vec3 normal) {
  /** Positions closer than this, in millimetres, are one. */
  private static final double SAME_POSITION = 0.005;

  /**
   * Sorts frames along their normal. Those of a single file that run against it keep their order.
   */
  static Stack of(List<Slice> slices) {
    Slice first = slices.getFirst();
    if (first.position().isEmpty()) {
      return numbered(slices);
    }
    Vec3 across = first.plane().normal();
    boolean against =
        slices.stream().allMatch(slice -> slice.instance() == first.instance())
            && descends(slices, across);
    Vec3 normal = against ? Vec3.ZERO.minus(across) : across;
    List<List<Slice>> levels = new ArrayList<>();
    for (Slice slice :
        slices.stream()
            .sorted(Comparator.comparingDouble(slice -> height(slice, normal)))
            .toList()) {
      if (levels.isEmpty()
          || height(slice, normal) - height(levels.getLast().getFirst(), normal) > SAME_POSITION) {
        levels.add(new ArrayList<>());
      }
      levels.getLast().add(slice);
    }
    levels.forEach(level -> level.sort(Slice.ACQUISITION));
    Stack stack =
        new Stack(
            levels,
            levels.stream().map(level -> level.getFirst().position().orElseThrow()).toList(),
            normal);
    IntStream.range(0, levels.size()).forEach(stack::checkLevel);
    return stack;
  }

  private static boolean descends(List<Slice> frames, Vec3 normal) {
    double[] heights =
        frames.stream().mapToDouble(frame -> height(frame, normal)).distinct().toArray();
    return heights.length > 1
        && IntStream.range(1, heights.length).allMatch(i -> heights[i] < heights[i - 1]);
  }

  private static double height(Slice slice, Vec3 normal) {
    return slice.position().orElseThrow().dot(normal);
  }

  private void checkLevel(int z) {
    List<Slice> level = levels.get(z);
    if (level.size() != volumes()) {
      throw new InputException(
          "the series has "
              + volumes()
              + " and "
              + level.size()
              + " images at the positions "
              + Numbers.brief(positions.getFirst().dot(normal))
              + " and "
              + Numbers.brief(positions.get(z).dot(normal))
              + " mm, so a slice is missing or doubled; export the series again");
    }
    if (level.stream()
        .anyMatch(slice ->
            slice.position().orElseThrow().minus(positions.get(z)).length()
                > slice.plane().width() / 2)) {
      throw new InputException(
          "the series has images side by side in one plane, which make no volume; put those of one place in a folder of their own");
    }
  }

  /** Without positions, only the instance numbers can order the files and show a gap. */
  private static Stack numbered(List<Slice> slices) {
    List<Slice> sorted =
        slices.stream()
            .sorted(
                Comparator.comparingDouble(slice -> slice.attributes().rank(Tag.INSTANCE_NUMBER)))
            .toList();
    double[] numbers =
        sorted.stream()
            .mapToDouble(slice -> slice.attributes().rank(Tag.INSTANCE_NUMBER))
            .distinct()
            .toArray();
    for (int i = 1; i < numbers.length; i++) {
      if (numbers[i] - numbers[i - 1] != numbers[1] - numbers[0]) {
        throw new InputException(
            "the slices have no positions, and their numbers rise unevenly at "
                + (long) numbers[i - 1]
                + " to "
                + (long) numbers[i]
                + ", so one is missing; export the series again");
      }
    }
    Slice first = sorted.getFirst();
    Vec3 step = first.plane().normal().times(Math.abs(Slice.nominalStep(first.attributes())));
    return new Stack(
        sorted.stream().map(List::of).toList(),
        IntStream.range(0, sorted.size()).mapToObj(step::times).toList(),
        step.unit());
  }

  Slice first() {
    return levels.getFirst().getFirst();
  }

  /** Returns the number of time points or echoes. */
  int volumes() {
    return levels.getFirst().size();
  }

  /** Returns the distance of a level from the first, along the normal. */
  double depth(int z) {
    return positions.get(z).minus(positions.getFirst()).dot(normal);
  }

  /** Returns the grid on which the slices lie if they are even. */
  Grid grid() {
    Slice first = first();
    Grid size =
        Limits.check(
            first.format().columns(),
            first.format().rows(),
            levels.size(),
            (long) volumes() * first.format().channels());
    if (!Plane.isSpaced(first.attributes()) && first.position().isEmpty()) {
      return size;
    }
    int last = levels.size() - 1;
    Plane plane = first.plane();
    double step = last == 0 ? Math.abs(Slice.nominalStep(first.attributes())) : depth(last) / last;
    return Geometry.place(
        size,
        new Vec3(plane.width(), plane.height(), step),
        new Mat3(plane.alongRow(), plane.alongColumn(), normal),
        positions.getFirst());
  }
}
