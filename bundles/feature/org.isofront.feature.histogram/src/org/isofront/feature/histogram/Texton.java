package org.isofront.feature.histogram;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Window;

/**
 * The size of a texture's element, after Huang, Qian, Huang and Metaxas (2005): the smallest patch
 * whose distribution hardly differs, by Kullback and Leibler's divergence, from that of the region
 * around it. An even region gives 1.
 *
 * <p>The region is three times as wide as the patch, since the object is not yet known. Patches lie
 * on the object's seeds, or without any all over the scan, and the lower quartile over them counts,
 * so those near an outline do not.
 */
final class Texton {
  private static final int PLACES = 41;
  private static final int LARGEST_IN_PLANE = 25;
  private static final int LARGEST_IN_VOLUME = 11;
  private static final double ALIKE = 0.1;

  private Texton() {}

  static int side(List<ScalarMap> channels, Marks marks, List<Bins> bins) {
    Grid grid = channels.getFirst().grid();
    byte[] seeds = marks.signs();
    int[] marked = marks.object().indices();
    int[] places =
        marked.length > 0
            ? Columns.thin(marked, PLACES)
            : new SplittableRandom(1).ints(PLACES, 0, seeds.length).toArray();
    int largest = grid.dimensions() == 2 ? LARGEST_IN_PLANE : LARGEST_IN_VOLUME;
    return IntStream.iterate(1, side -> side < largest, side -> side + 2)
        .filter(side -> {
          double[] divergences =
              IntStream.of(places)
                  .mapToDouble(place ->
                      divergence(
                          distribution(channels, bins, place, side),
                          distribution(channels, bins, place, 3 * side)))
                  .sorted()
                  .toArray();
          return divergences[places.length / 4] < ALIKE * bins.size();
        })
        .findFirst()
        .orElse(largest);
  }

  /** Returns the histograms of all channels, one after another. */
  private static double[] distribution(
      List<ScalarMap> channels, List<Bins> bins, int voxel, int side) {
    Grid grid = channels.getFirst().grid();
    Box patch =
        Window.of(grid, side)
            .around(
                Box.ofVoxel(
                    grid.coordinate(voxel, 0),
                    grid.coordinate(voxel, 1),
                    grid.coordinate(voxel, 2)),
                grid);
    return IntStream.range(0, bins.size())
        .mapToObj(c -> bins.get(c).shares(channels.get(c).crop(patch).values()))
        .flatMap(Arrays::stream)
        .mapToDouble(Texton::mean)
        .toArray();
  }

  private static double mean(float[] shares) {
    double sum = 0;
    for (float share : shares) {
      sum += share;
    }
    return sum / shares.length;
  }

  /** The patch lies in the region, so it has no bin that the region lacks. */
  private static double divergence(double[] patch, double[] region) {
    return IntStream.range(0, patch.length)
        .filter(bin -> patch[bin] > 0)
        .mapToDouble(bin -> patch[bin] * Math.log(patch[bin] / region[bin]))
        .sum();
  }
}
