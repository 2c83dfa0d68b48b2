package org.isofront.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;

/**
 * The outlines of a mask in each slice, as polygons in the world that pass midway between voxels.
 * Voxels that share a corner hang together. In voxel indices, an outer outline has a positive area
 * and that of a hole a negative one.
 */
public final class Outlines {
  private final Mask mask;
  private final Grid grid;

  /** The voxels whose side toward −x has been traced. */
  private final BitSet traced = new BitSet();

  private Outlines(Mask mask) {
    this.mask = mask;
    grid = mask.grid();
  }

  public static List<Curve> of(Mask mask) {
    return new Outlines(mask).traceAll();
  }

  private List<Curve> traceAll() {
    List<Curve> outlines = new ArrayList<>();
    boolean[] inside = mask.inside();
    for (int row = 0; row < grid.ny() * grid.nz(); row++) {
      int start = row * grid.nx();
      int end = start + grid.nx();
      for (int run = start, same = 0; same >= 0; run += same + 1) {
        if (inside[run] && !traced.get(run)) {
          outlines.add(trace(run - start, row % grid.ny(), row / grid.ny()));
        }
        same = Arrays.mismatch(inside, run, end - 1, inside, run + 1, end);
      }
    }
    return outlines;
  }

  /** Walks along the voxels' sides; (dx, dy) leads from the voxel at hand out of the mask. */
  private Curve trace(int firstX, int firstY, int z) {
    List<Vec3> points = new ArrayList<>();
    int x = firstX;
    int y = firstY;
    int dx = -1;
    int dy = 0;
    do {
      if (dx < 0) {
        traced.set(grid.index(x, y, z));
      }
      points.add(grid.world(new Vec3(x + dx / 2.0, y + dy / 2.0, z)));
      int alongX = -dy;
      int alongY = dx;
      if (isInside(x + alongX + dx, y + alongY + dy, z)) {
        x += alongX + dx;
        y += alongY + dy;
        dx = -alongX;
        dy = -alongY;
      } else if (isInside(x + alongX, y + alongY, z)) {
        x += alongX;
        y += alongY;
      } else {
        dx = alongX;
        dy = alongY;
      }
    } while (x != firstX || y != firstY || dx >= 0);
    return new Curve(points, true);
  }

  private boolean isInside(int x, int y, int z) {
    return x >= 0 && x < grid.nx() && y >= 0 && y < grid.ny() && mask.get(x, y, z);
  }
}
