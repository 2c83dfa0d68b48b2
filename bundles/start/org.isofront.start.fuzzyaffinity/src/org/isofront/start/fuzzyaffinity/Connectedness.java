package org.isofront.start.fuzzyaffinity;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.numerics.IntList;

/** Grows a region in the order of falling connectedness, from one queue for each of its levels. */
final class Connectedness {
  private static final int LEVELS = 1000;

  /** The region has leaked when it meets this share of the background's seeds. */
  private static final double LEAKED = 0.02;

  private final Affinity affinity;
  private final Marks seeds;
  private final Grid grid;
  private final short[] levels;
  private final IntList[] queues = new IntList[LEVELS + 1];

  Connectedness(Affinity affinity, Marks seeds) {
    this.affinity = affinity;
    this.seeds = seeds;
    grid = seeds.grid();
    levels = new short[grid.voxelCount()];
    Arrays.setAll(queues, _ -> new IntList());
  }

  Mask above(Mask sources, double threshold, Progress progress) {
    IntStream.range(0, levels.length)
        .filter(i -> sources.inside()[i])
        .forEach(i -> offer(i, LEVELS));
    double allowed = LEAKED * seeds.background().count();
    int level = LEVELS;
    for (; level > threshold * LEVELS; level--) {
      progress.checkCancelled();
      allowed -= flood(level);
      if (allowed < 0) {
        break;
      }
    }
    int rejected = level;
    return Mask.of(grid, i -> levels[i] > rejected);
  }

  /** Spreads the voxels of one level, and returns how many background seeds were among them. */
  private int flood(int level) {
    int met = 0;
    while (!queues[level].isEmpty()) {
      int voxel = queues[level].removeLast();
      if (levels[voxel] == level) {
        if (seeds.signs()[voxel] == Marks.BACKGROUND) {
          met++;
        } else {
          spread(voxel, level);
        }
      }
    }
    return met;
  }

  private void spread(int voxel, int level) {
    for (int axis = 0; axis < grid.dimensions(); axis++) {
      int place = grid.coordinate(voxel, axis);
      for (int step = -1; step <= 1; step += 2) {
        int other = voxel + step * grid.stride(axis);
        if (place + step >= 0 && place + step < grid.size(axis) && levels[other] < level) {
          offer(other, Math.min(level, (int) (LEVELS * affinity.between(voxel, other))));
        }
      }
    }
  }

  private void offer(int voxel, int level) {
    if (level > levels[voxel]) {
      levels[voxel] = (short) level;
      queues[level].add(voxel);
    }
  }
}
