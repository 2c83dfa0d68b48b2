package org.isofront.model.multiphase;

import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.levelset.Band;
import org.isofront.levelset.Partition;
import org.isofront.levelset.RegionForce;

/**
 * The force on each front: the cost of the region that a voxel would lie in outside it, less that
 * of the one inside.
 */
final class Competition {
  private final Partition partition;
  private final Costs costs;
  private final Supplier<float[][]> channels;
  private final float perSquare;

  Competition(Partition partition, Costs costs, Supplier<float[][]> channels, double separation) {
    this.partition = partition;
    this.costs = costs;
    this.channels = channels;
    perSquare = (float) Math.pow(separation, -2);
    costs.update(channels.get());
  }

  /** The first front's force updates the costs and bears the energy for all. */
  RegionForce force(int front) {
    return new RegionForce() {
      @Override
      public float at(int voxel) {
        return perSquare
            * (costs.of(partition.region(voxel, front, false), voxel)
                - costs.of(partition.region(voxel, front, true), voxel));
      }

      @Override
      public void update() {
        if (front == 0) {
          partition.refresh();
          costs.update(channels.get());
        }
      }

      @Override
      public double energy(Band band) {
        Grid grid = band.grid();
        return front > 0
            ? 0
            : perSquare
                * grid.voxelVolume()
                * IntStream.range(0, grid.voxelCount())
                    .mapToDouble(voxel -> costs.of(partition.region(voxel), voxel))
                    .sum();
      }
    };
  }
}
