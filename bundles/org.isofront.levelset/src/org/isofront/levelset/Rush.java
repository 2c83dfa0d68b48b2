package org.isofront.levelset;

import java.util.BitSet;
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
  private final boolean[] inside;
  private final VoxelFunction force;
  private final VoxelFunction cost;
  private final boolean attracts;
  private final int directions;
  private final int[][] offsets;
  private final float[] weights;
  private final BitSet jumped;
  private final IntList next = new IntList();

  Rush(Band band, VoxelFunction force, Tension tension) {
    this.band = band;
    this.force = force;
    inside = band.inside;
    cost = tension.cost();
    attracts = tension.attracts();
    directions = 2 * band.grid().dimensions();
    offsets = band.faces.withDiagonals();
    weights = weights(band.grid().spacing(), directions);
    jumped = new BitSet(inside.length);
  }

  /**
   * Returns each pair's area per volume of a voxel, in the order of {@link Faces#withDiagonals}.
   */
  private static float[] weights(Vec3 spacing, int directions) {
    float[] weights = new float[directions * directions / 2];
    int pair = directions;
    for (int a = 0; a < directions; a++) {
      weights[a] += (float) (1 / spacing.get(a / 2));
      for (int b = a / 2 * 2 + 2; b < directions; b++) {
        float diagonal =
            (float)
                ((directions == 4 ? 0.293 : 0.22)
                    / Math.max(spacing.get(a / 2), spacing.get(b / 2)));
        weights[pair++] = diagonal;
        weights[a] -= diagonal;
        weights[b] -= diagonal;
      }
    }
    return weights;
  }

  /**
   * Moves the front by up to {@link #LAYERS} voxels. Only the sides change meanwhile; the band
   * catches up at the end.
   */
  void advance(Progress progress) {
    int[] layer = band.sites();
    try {
      for (int depth = 0; depth < LAYERS && layer.length > 0; depth++) {
        progress.checkCancelled();
        layer = visit(layer);
      }
    } finally {
      band.catchUp(jumped);
    }
  }

  private int[] visit(int[] layer) {
    next.clear();
    for (int voxel : layer) {
      if (!jumped.get(voxel) && lowersEnergy(voxel) && !band.isSeed(voxel)) {
        jump(voxel);
      }
    }
    return next.toArray();
  }

  private void jump(int voxel) {
    boolean was = inside[voxel];
    inside[voxel] = !was;
    jumped.set(voxel);
    for (int step : band.faces.of(voxel)) {
      if (inside[voxel + step] == was) {
        next.add(voxel + step);
      }
    }
  }

  /** Against the force, only a speck or the tip of a thread is tried. */
  private boolean lowersEnergy(int voxel) {
    boolean side = inside[voxel];
    int[] steps = offsets[band.faces.border(voxel)];
    int crossings = 0;
    for (int k = 0; k < directions; k++) {
      crossings += inside[voxel + steps[k]] == side ? 0 : 1;
    }
    float gain = side ? -force.at(voxel) : force.at(voxel);
    return crossings > (gain > 0 ? 0 : directions / 2) && gain > lengthening(voxel, steps);
  }

  /** Returns what the outline's cost gains if a voxel changes sides. */
  private float lengthening(int voxel, int[] steps) {
    boolean side = inside[voxel];
    float length = 0;
    float others = 0;
    for (int k = 0; k < steps.length; k++) {
      float parted = steps[k] == 0 ? 0 : weights[k] * (inside[voxel + steps[k]] == side ? 1 : -1);
      length += parted;
      others += attracts ? parted * cost.at(voxel + steps[k]) : 0;
    }
    return attracts ? (length * cost.at(voxel) + others) / 2 : length * cost.at(voxel);
  }
}
