package org.isofront.pipeline.seeding;

import java.util.Arrays;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.numerics.Faces;
import org.isofront.numerics.IntList;
import org.isofront.numerics.Regions;

/**
 * Regions around the seeds, each without holes and within the next.
 *
 * @param heights of each level, in the landscape
 * @param levels for each voxel, the first region that holds it, or {@link #COUNT} if none does
 */
record Nest(Grid grid, float[] heights, byte[] levels) {
  static final int COUNT = 40;
  private static final byte UNREACHED = -1;

  /** Floods a landscape from the seeds, to levels that rise in a given ratio up to the highest. */
  static Nest of(float[] landscape, double highest, double ratio, Mask seeds) {
    Grid grid = seeds.grid();
    float[] heights = new float[COUNT];
    for (int level = 0; level < COUNT; level++) {
      heights[level] = (float) (highest * Math.pow(ratio, level + 1 - COUNT));
    }
    byte[] levels = new byte[landscape.length];
    for (int i = 0; i < levels.length; i++) {
      int place = Arrays.binarySearch(heights, seeds.inside()[i] ? 0 : landscape[i]);
      levels[i] = (byte) (place < 0 ? ~place : place);
    }
    // Upside down, a hole is a hollow that the flood from the border fills.
    return new Nest(grid, heights, levels)
        .flooded(seeds)
        .upsideDown()
        .flooded(Regions.border(grid))
        .upsideDown();
  }

  Mask region(int level) {
    return Mask.of(grid, i -> levels[i] <= level);
  }

  private Nest upsideDown() {
    byte[] turned = new byte[levels.length];
    for (int i = 0; i < turned.length; i++) {
      turned[i] = (byte) (COUNT - levels[i]);
    }
    return new Nest(grid, heights, turned);
  }

  /** Raises each voxel to the lowest pass over which it is reached from some sources. */
  private Nest flooded(Mask sources) {
    byte[] passes = new byte[levels.length];
    Arrays.fill(passes, UNREACHED);
    IntList[] waiting = new IntList[COUNT + 1];
    Arrays.setAll(waiting, _ -> new IntList());
    for (int source : sources.indices()) {
      reach(source, 0, passes, waiting);
    }
    Faces faces = new Faces(grid);
    for (int level = 0; level <= COUNT; level++) {
      while (!waiting[level].isEmpty()) {
        int voxel = waiting[level].removeLast();
        for (int step : faces.of(voxel)) {
          reach(voxel + step, level, passes, waiting);
        }
      }
    }
    return new Nest(grid, heights, passes);
  }

  private void reach(int voxel, int level, byte[] passes, IntList[] waiting) {
    if (passes[voxel] == UNREACHED) {
      passes[voxel] = (byte) Math.max(level, levels[voxel]);
      waiting[passes[voxel]].add(voxel);
    }
  }
}
