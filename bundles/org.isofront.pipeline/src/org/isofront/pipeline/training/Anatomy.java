package org.isofront.pipeline.training;

import java.util.List;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Convolution;
import org.isofront.pipeline.round.Framing;
import org.isofront.pipeline.round.Transfer;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Target;

/**
 * What the training labels say about an object.
 *
 * @param extent the typical side of the box around it
 * @param thickness the typical diameter of a ball with its ratio of volume to surface
 * @param mirrors whether the object lies equally often on either side
 * @param volumes per case
 * @param complete whether every voxel has a label
 */
record Anatomy(
    double extent, double thickness, boolean mirrors, double[] volumes, boolean complete) {
  private static final int ATLAS_SIDE = 24;
  private static final double MIRROR_AGREEMENT = 0.8;

  private record Measures(
      double extent, double thickness, double volume, ScalarMap placed, boolean complete) {}

  static Anatomy of(TrainingSet set, Target target) {
    List<Measures> all = set.members().stream().map(member -> measure(member, target)).toList();
    List<Measures> present = all.stream().filter(measures -> measures.volume() > 0).toList();
    boolean complete = all.stream().allMatch(Measures::complete);
    List<ScalarMap> placed = present.stream().map(Measures::placed).toList();
    return new Anatomy(
        TrainingSet.median(present.stream().mapToDouble(Measures::extent)),
        complete
            ? TrainingSet.median(present.stream().mapToDouble(Measures::thickness))
            : Double.POSITIVE_INFINITY,
        mirrors(placed),
        all.stream().mapToDouble(Measures::volume).toArray(),
        complete);
  }

  private static Measures measure(TrainingSet.Member member, Target target) {
    Labelling labels = member.labels().get();
    Marks marks = labels.marks(target, labels.map().grid().bounds());
    Mask object = marks.object();
    Grid whole = member.whole();
    Grid atlas = whole.resized(axis -> Math.min(whole.size(axis), ATLAS_SIDE));
    ScalarMap placed = Transfer.move(object.indicator(), atlas);
    double volume = object.volume();
    return new Measures(
        Framing.extent(object),
        volume == 0
            ? 0
            : thickness(
                object.crop(
                    object.bounds().grow(axis -> axis < object.grid().dimensions() ? 1 : 0))),
        volume,
        placed,
        !marks.has(Marks.UNMARKED));
  }

  private static double thickness(Mask padded) {
    double surface = 0;
    for (float slope : Convolution.gradientMagnitude(padded.indicator()).values()) {
      surface += slope;
    }
    return 2 * padded.grid().dimensions() * padded.count() / surface;
  }

  /** Compares how well each case's object overlaps the others' as it is, and mirrored. */
  private static boolean mirrors(List<ScalarMap> placed) {
    Grid grid = placed.getFirst().grid();
    List<float[]> maps =
        placed.stream()
            .filter(map -> map.grid().bounds().equals(grid.bounds()))
            .map(ScalarMap::values)
            .toList();
    double straight = 0;
    double mirrored = 0;
    for (int i = 0; i < grid.voxelCount(); i++) {
      int here = i;
      int there = i + grid.nx() - 1 - 2 * grid.coordinate(i, 0);
      double sumHere = maps.stream().mapToDouble(map -> map[here]).sum();
      straight += maps.stream().mapToDouble(map -> map[here] * (sumHere - map[here])).sum();
      mirrored += maps.stream().mapToDouble(map -> map[there] * (sumHere - map[here])).sum();
    }
    return mirrored > MIRROR_AGREEMENT * straight;
  }
}
