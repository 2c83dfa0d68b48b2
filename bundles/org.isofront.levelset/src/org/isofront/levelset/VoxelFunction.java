package org.isofront.levelset;

/** A number for each voxel of a scan's grid. Several threads may ask at once. */
public interface VoxelFunction {
  float at(int voxel);
}
