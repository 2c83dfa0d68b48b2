package org.isofront.levelset;

/**
 * The part of an energy that sums over the inside. Its value at a voxel is the outward speed there:
 * the gain of taking it in.
 */
public interface RegionForce extends VoxelFunction {
  /** Adapts to the front before a step, as in estimating each region's mean. */
  default void update() {}

  /** Returns the energy of a band's present inside. */
  default double energy(Band band) {
    double[] sum = {0};
    band.forEachRun((from, to) -> {
      for (int voxel = from; voxel < to; voxel++) {
        sum[0] -= at(voxel);
      }
    });
    return sum[0] * band.grid().voxelVolume();
  }
}
