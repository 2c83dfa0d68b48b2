package org.isofront.levelset;

import java.util.BitSet;
import org.isofront.api.Progress;
import org.isofront.image.Vec3;
import org.isofront.numerics.Faces;
import org.isofront.numerics.IntList;
import org.isofront.numerics.Parallel;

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
  private static final int SITES_PER_TASK = 4096;
  private static final int SITES_PER_TOUCH = 16;

  private final Band band;
  private final boolean[] inside;
  private final VoxelFunction force;
  private final VoxelFunction cost;
  private final boolean attracts;
  private final int directions;
  private final int[][] offsets;
  private final float[] weights;
  private final float[] mostLengths;
  private final BitSet jumped;
  private IntList layer = new IntList();
  private IntList next = new IntList();

  Rush(Band band, VoxelFunction force, Tension tension) {
    this.band = band;
    this.force = force;
    inside = band.inside;
    cost = tension.cost();
    attracts = tension.attracts();
    directions = 2 * band.grid().dimensions();
    offsets = band.faces.withDiagonals();
    weights = weights(band.grid().spacing(), directions);
    mostLengths = mostLengths(weights, directions);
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

  /** Returns, by the number of a voxel's faces on the front, a bound on the length that it adds. */
  private static float[] mostLengths(float[] weights, int directions) {
    float all = 0;
    float leastFace = Float.MAX_VALUE;
    for (int k = 0; k < weights.length; k++) {
      all += Math.abs(weights[k]);
      leastFace = k < directions ? Math.min(leastFace, Math.max(0, weights[k])) : leastFace;
    }
    float[] most = new float[directions + 1];
    for (int crossings = 0; crossings <= directions; crossings++) {
      most[crossings] = all - 2 * leastFace * crossings;
    }
    return most;
  }

  /**
   * Moves the front by up to so many voxels. Only the sides change meanwhile; the band catches up
   * at the end.
   */
  void advance(int layers, Progress progress) {
    int[] sites = band.sites();
    for (int site : sites) {
      next.add(site);
    }
    // A force that is computed tile by tile is thereby computed on all threads.
    Parallel.ranges(sites.length, SITES_PER_TASK, (from, to) -> touch(sites, from, to));
    try {
      for (int depth = 0; depth < layers && !next.isEmpty(); depth++) {
        progress.checkCancelled();
        visitLayer();
      }
    } finally {
      band.catchUp(jumped);
    }
  }

  private void touch(int[] sites, int from, int to) {
    for (int i = from; i < to; i += SITES_PER_TOUCH) {
      force.at(sites[i]);
      cost.at(sites[i]);
    }
  }

  private void visitLayer() {
    IntList present = next;
    next = layer;
    layer = present;
    next.clear();
    for (int i = 0; i < present.size(); i++) {
      if (!jumped.get(present.get(i))) {
        visit(present.get(i));
      }
    }
  }

  /** A voxel that changes sides leaves those beside it, on its old side, for the next layer. */
  private void visit(int voxel) {
    boolean side = inside[voxel];
    int[] steps = offsets[band.faces.border(voxel)];
    int queued = next.size();
    for (int k = 0; k < directions; k++) {
      if (inside[voxel + steps[k]] == side) {
        next.add(voxel + steps[k]);
      }
    }
    if (lowersEnergy(voxel, steps, directions - (next.size() - queued)) && !band.isSeed(voxel)) {
      inside[voxel] = !side;
      jumped.set(voxel);
    } else {
      next.keep(queued);
    }
  }

  /** Against the force, only a speck or the tip of a thread is tried. */
  private boolean lowersEnergy(int voxel, int[] steps, int crossings) {
    float gain = inside[voxel] ? -force.at(voxel) : force.at(voxel);
    if (crossings <= (gain > 0 ? 0 : directions / 2)) {
      return false;
    }
    return (!attracts && gain > mostLengths[crossings] * cost.at(voxel))
        || gain > lengthening(voxel, steps);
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
