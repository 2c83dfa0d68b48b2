package org.isofront.levelset;

import org.isofront.api.Progress;
import org.isofront.image.Vec3;
import org.isofront.numerics.IntList;

/**
 * Carries a front that is far from rest by whole voxels: each changes sides if that lowers the
 * energy (Song and Chan, 2002). That costs a tenth of following φ, and respects walls and narrow
 * necks alike, since the energy is the same.
 *
 * <p>The outline is measured by the pairs of face and edge neighbours that it parts, weighted so
 * that it is exact along the axes and within a tenth elsewhere. What that leaves undone is for the
 * sweeps.
 */
final class Rush {
  private static final int LAYERS = 16;

  private final Band band;
  private final VoxelFunction force;
  private final Tension tension;
  private final int dimensions;
  private final int[][] offsets;
  private final float[] weights;

  Rush(Band band, VoxelFunction force, Tension tension) {
    this.band = band;
    this.force = force;
    this.tension = tension;
    dimensions = band.grid().dimensions();
    offsets = band.faces.withDiagonals();
    weights = weights(band.grid().spacing(), dimensions);
  }

  /**
   * Returns each pair's area per volume of a voxel, in the order of {@link Faces#withDiagonals}.
   */
  private static float[] weights(Vec3 spacing, int dimensions) {
    float[] weights = new float[2 * dimensions * dimensions];
    int next = 2 * dimensions;
    for (int a = 0; a < 2 * dimensions; a++) {
      weights[a] += (float) (1 / spacing.get(a / 2));
      for (int b = a / 2 * 2 + 2; b < 2 * dimensions; b++) {
        float diagonal =
            (float)
                ((dimensions == 2 ? 0.293 : 0.22)
                    / Math.max(spacing.get(a / 2), spacing.get(b / 2)));
        weights[next++] = diagonal;
        weights[a] -= diagonal;
        weights[b] -= diagonal;
      }
    }
    return weights;
  }

  /** Moves the front by up to {@link #LAYERS} voxels. */
  void advance(Progress progress) {
    int[] layer = band.sites();
    IntList next = new IntList();
    for (int depth = 0; depth < LAYERS && layer.length > 0; depth++) {
      progress.checkCancelled();
      next.clear();
      for (int voxel : layer) {
        visit(voxel, next);
      }
      layer = next.toArray();
    }
    band.centreNewSites();
  }

  private void visit(int voxel, IntList next) {
    int crossings = band.crossings(voxel);
    if (crossings == 0) {
      return;
    }
    boolean inside = band.isInside(voxel);
    float gain = inside ? -force.at(voxel) : force.at(voxel);
    if ((gain > 0 || crossings > dimensions)
        && gain > lengthening(voxel, inside)
        && band.jump(voxel)) {
      for (int step : band.faces.of(voxel)) {
        if (band.isInside(voxel + step) == inside) {
          next.add(voxel + step);
        }
      }
    }
  }

  /** Returns what the outline's cost gains if a voxel changes sides. */
  private float lengthening(int voxel, boolean inside) {
    int[] steps = offsets[band.faces.border(voxel)];
    VoxelFunction cost = tension.cost();
    float length = 0;
    float others = 0;
    for (int k = 0; k < steps.length; k++) {
      float parted =
          steps[k] == 0 ? 0 : weights[k] * (band.isInside(voxel + steps[k]) == inside ? 1 : -1);
      length += parted;
      others += tension.attracts() ? parted * cost.at(voxel + steps[k]) : 0;
    }
    return tension.attracts() ? (length * cost.at(voxel) + others) / 2 : length * cost.at(voxel);
  }
}
