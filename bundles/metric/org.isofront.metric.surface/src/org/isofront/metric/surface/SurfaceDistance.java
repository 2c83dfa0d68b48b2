package org.isofront.metric.surface;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.metric.Metric;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Pointwise;
import org.osgi.service.component.annotations.Component;

/**
 * Distances from each surface voxel of one mask to the nearest of the other, both ways, between
 * voxel centres. A surface voxel has a face toward the outside or on the image's border.
 *
 * <p>{@code hausdorff} is the greatest distance, {@code hd95} the larger of the two directions'
 * 95th percentiles (interpolated linearly), and {@code assd} the mean over the voxels of both
 * surfaces. All are undefined if a mask is empty.
 */
@Component
@About(
    id = "surface-distance",
    summary =
        "The Hausdorff distance, its 95th percentile, and the average symmetric surface distance.",
    source =
        "Heimann et al., Comparison and evaluation of methods for liver segmentation from CT datasets, IEEE TMI 28, 2009")
public final class SurfaceDistance implements Metric {
  @Override
  public List<Score> scores() {
    return List.of(
        new Score("hausdorff", 1, Better.LOWER),
        new Score("hd95", 1, Better.LOWER),
        new Score("assd", 1, Better.LOWER));
  }

  @Override
  public double[] measure(Mask result, Mask truth) {
    if (result.isEmpty() || truth.isEmpty()) {
      return new double[] {Double.NaN, Double.NaN, Double.NaN};
    }
    Box box = result.bounds().union(truth.bounds());
    int dimensions = truth.grid().dimensions();
    List<Mask> surfaces =
        List.of(surface(result.crop(box), dimensions), surface(truth.crop(box), dimensions));
    List<double[]> ways =
        Parallel.map(2, way -> sortedDistances(surfaces.get(way), surfaces.get(1 - way)));
    double[] outward = ways.getFirst();
    double[] inward = ways.getLast();
    return new double[] {
      Math.max(quantile(outward, 1), quantile(inward, 1)),
      Math.max(quantile(outward, 0.95), quantile(inward, 0.95)),
      (Arrays.stream(outward).sum() + Arrays.stream(inward).sum())
          / (outward.length + inward.length)
    };
  }

  private static Mask surface(Mask mask, int dimensions) {
    return Pointwise.mask(mask.grid(), i -> mask.inside()[i] && isExposed(mask, i, dimensions));
  }

  private static boolean isExposed(Mask mask, int voxel, int dimensions) {
    Grid grid = mask.grid();
    for (int axis = 0; axis < dimensions; axis++) {
      int place = grid.coordinate(voxel, axis);
      int stride = grid.stride(axis);
      if (place == 0
          || place == grid.size(axis) - 1
          || !mask.inside()[voxel - stride]
          || !mask.inside()[voxel + stride]) {
        return true;
      }
    }
    return false;
  }

  private static double[] sortedDistances(Mask from, Mask to) {
    float[] distance = DistanceTransform.to(to).values();
    return IntStream.of(from.indices()).mapToDouble(i -> distance[i]).sorted().toArray();
  }

  private static double quantile(double[] sorted, double share) {
    double place = share * (sorted.length - 1);
    double below = sorted[(int) place];
    return below + (place - Math.floor(place)) * (sorted[(int) Math.ceil(place)] - below);
  }
}
