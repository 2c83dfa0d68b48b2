package org.isofront.api.field;

import org.isofront.image.Box;
import org.isofront.image.ScalarMap;

/**
 * A field on one scan. Each map is computed on demand, on the crop of a box. Several threads may
 * call it at once.
 */
public interface Potentials {
  /** Returns each voxel's own log-odds, before its neighbours are heard. */
  ScalarMap logOdds(Box box);

  /**
   * Returns the cost g ≥ 0 of an outline through each voxel, such that E = −∫ inside log-odds + ∫
   * outline g stands for the discrete energy. It is in log-odds times the grid's unit of length.
   */
  ScalarMap boundaryCost(Box box);

  /** Returns the energy over the voxels of a box, or over patches of them. */
  Energy energy(Box box);
}
