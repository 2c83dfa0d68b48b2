package org.isofront.feature.gaussian;

import java.util.List;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.ScaleSpace;

/**
 * The standard deviation in a Gaussian window, and a voxel's contrast: its distance from the
 * window's mean in those deviations, which shading does not change.
 */
record LocalDeviation(String name, ScaleSpace values, ScaleSpace squares, double sigma)
    implements FeatureSource {
  /** Keeps the contrast small in flat regions. */
  private static final float LEAST_DEVIATION = 0.05f;

  @Override
  public List<FeatureGroup> groups() {
    return List.of(
        new FeatureGroup(name + ": window", List.of(name + ": deviation", name + ": contrast")));
  }

  @Override
  public void read(Voxels voxels, float[][] columns) {
    ScalarMap mean = values.around(voxels.box(), 0, sigma);
    float[] means = mean.values();
    float[] meanSquares = squares.around(voxels.box(), 0, sigma).values();
    int[] places = voxels.nearestIn(mean.grid(), Vec3.ZERO);
    voxels.sample(values.crop(voxels.box()), columns[1]);
    for (int i = 0; i < places.length; i++) {
      float centre = means[places[i]];
      columns[0][i] = (float) Math.sqrt(Math.max(0, meanSquares[places[i]] - centre * centre));
      columns[1][i] = (columns[1][i] - centre) / (columns[0][i] + LEAST_DEVIATION);
    }
  }
}
