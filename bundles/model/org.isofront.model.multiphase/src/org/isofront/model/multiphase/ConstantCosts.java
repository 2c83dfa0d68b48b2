package org.isofront.model.multiphase;

import java.util.Arrays;
import org.isofront.levelset.Partition;

/** The squared distance to a region's mean, which is fixed or follows its voxels. */
final class ConstantCosts implements Costs {
  private final Partition partition;
  private final double[][] means;
  private final boolean fixed;
  private float[][] channels = new float[0][];

  ConstantCosts(Partition partition, Classes classes, boolean fixed) {
    this.partition = partition;
    this.fixed = fixed;
    means = Arrays.stream(classes.means()).map(double[]::clone).toArray(double[][]::new);
  }

  @Override
  public void update(float[][] present) {
    channels = present;
    for (int region = 0; region < means.length; region++) {
      if (!fixed && partition.moments(region).count() > 0) {
        Arrays.setAll(means[region], partition.moments(region)::mean);
      }
    }
  }

  @Override
  public float of(int region, int voxel) {
    double sum = 0;
    for (int c = 0; c < channels.length; c++) {
      double residual = channels[c][voxel] - means[region][c];
      sum += residual * residual;
    }
    return (float) sum;
  }
}
