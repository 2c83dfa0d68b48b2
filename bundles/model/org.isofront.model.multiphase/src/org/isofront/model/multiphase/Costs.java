package org.isofront.model.multiphase;

/** What it costs for a voxel to lie in each region, in squared intensity. */
interface Costs {
  /** Fits the regions anew to their voxels. */
  void update(float[][] channels);

  float of(int region, int voxel);
}
