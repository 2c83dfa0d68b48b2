package org.isofront.pipeline.seeding;

import java.util.Arrays;
import java.util.List;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.numerics.Faces;

/**
 * Tallies all regions of a nest in one pass: each voxel and each face is booked where it joins and
 * where it leaves.
 */
final class Census {

  private final Surroundings around;

  private final byte[] levels;
  private final Faces faces;
  private final double[] areas = new double[3];
  private final boolean[] cuts = new boolean[6];
  private final Tally[] tallies = new Tally[Nest.COUNT + 1];

  private Census(Nest nest, Surroundings around, Grid region) {
    this.around = around;
    Grid grid = nest.grid();
    levels = nest.levels();
    faces = new Faces(grid);
    Box box = region.covering(grid);
    for (int axis = 0; axis < 3; axis++) {
      areas[axis] = grid.voxelVolume() / grid.spacing().get(axis);
      cuts[2 * axis] = box.start(axis) > 0;
      cuts[2 * axis + 1] = box.end(axis) < region.size(axis);
    }
    Arrays.setAll(tallies, _ -> new Tally());
  }

  /** Returns the tally of each level, for a nest in a part of the region of interest. */
  static List<Tally> of(Nest nest, Surroundings around, Grid region) {
    Census census = new Census(nest, around, region);
    for (int voxel = 0; voxel < nest.levels().length; voxel++) {
      census.book(voxel);
    }
    for (int level = 1; level < Nest.COUNT; level++) {
      census.tallies[level].add(census.tallies[level - 1]);
    }
    return List.of(census.tallies).subList(0, Nest.COUNT);
  }

  private void book(int voxel) {
    Tally tally = tallies[levels[voxel]];
    tally.voxels++;
    tally.difference += around.difference()[voxel];

    int[] steps = faces.of(voxel);
    for (int direction = 0; direction < steps.length; direction++) {
      if (steps[direction] == 0) {
        tally.cut += cuts[direction] ? areas[direction / 2] : 0;
        tally.border += cuts[direction] ? 0 : areas[direction / 2];
      } else if (levels[voxel + steps[direction]] > levels[voxel]) {
        bookFace(voxel, voxel + steps[direction], direction);
      }
    }
  }

  private void bookFace(int inner, int outer, int direction) {
    int beyond = outer + faces.of(outer)[direction];
    double slope = (around.slope()[inner] + around.slope()[outer]) / 2 + Surroundings.LEAST_SLOPE;
    for (int sign = -1; sign <= 1; sign += 2) {
      Tally tally = tallies[levels[sign > 0 ? inner : outer]];
      double area = sign * areas[direction / 2];
      tally.area += area;
      tally.slope += area * slope;

      tally.slopeBeyond += area * (around.slope()[beyond] + Surroundings.LEAST_SLOPE);
      tally.differenceBeyond += area * around.difference()[beyond];
      tally.paddingBeyond += around.padding().inside()[beyond] ? area : 0;
    }
  }
}
