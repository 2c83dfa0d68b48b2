package org.isofront.model.multiphase;

import java.util.List;
import java.util.stream.Stream;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.levelset.Partition;
import org.isofront.levelset.SmoothFit;
import org.isofront.numerics.Parallel;

/** The costs of a smooth function per region. */
final class SmoothCosts implements Costs {
  private final Partition partition;
  private final Grid grid;
  private final List<SmoothFit> fits;
  private final float[][] costs;

  SmoothCosts(Partition partition, Grid grid, double length) {
    this.partition = partition;
    this.grid = grid;
    fits =
        Stream.generate(() -> new SmoothFit(grid, length)).limit(partition.regionCount()).toList();
    costs = new float[fits.size()][];
  }

  @Override
  public void update(float[][] channels) {
    Parallel.each(
        fits.size(),
        region -> {
          fits.get(region).fit(Mask.of(grid, voxel -> partition.region(voxel) == region), channels);
          costs[region] = fits.get(region).costs(channels);
        });
  }

  @Override
  public float of(int region, int voxel) {
    return costs[region][voxel];
  }
}
