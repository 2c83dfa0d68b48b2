package org.isofront.feature.histogram;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Window;

/**
 * The histograms of one scan, computed in blocks that are at least twice as wide as the patch, so
 * that margins cost a bounded share.
 */
final class LocalHistograms implements FeatureSource {
  private static final int LEAST_SIDE_IN_PLANE = 128;
  private static final int LEAST_SIDE_IN_VOLUME = 32;

  private final List<ScalarMap> channels;
  private final Grid grid;
  private final List<Bins> bins;
  private final Window window;
  private final int[] sides = new int[3];
  private final Map<Box, Supplier<float[][]>> blocks = new ConcurrentHashMap<>();

  LocalHistograms(List<ScalarMap> channels, List<Bins> bins, Window window) {
    this.channels = channels;
    grid = channels.getFirst().grid();
    this.bins = bins;
    this.window = window;
    Arrays.setAll(
        sides,
        axis ->
            Math.max(
                grid.dimensions() == 2 ? LEAST_SIDE_IN_PLANE : LEAST_SIDE_IN_VOLUME,
                4 * window.radius(axis)));
  }

  @Override
  public List<FeatureGroup> groups() {
    return IntStream.rangeClosed(1, bins.size())
        .mapToObj(channel -> "histogram " + channel)
        .map(name ->
            new FeatureGroup(
                name,
                IntStream.rangeClosed(1, bins.getFirst().knots().length)
                    .mapToObj(bin -> name + " bin " + bin)
                    .toList(),
                true))
        .toList();
  }

  @Override
  public void read(Voxels voxels, float[][] columns) {
    int[] places = new int[voxels.count()];
    int from = 0;
    while (from < places.length) {
      int first = from;
      Box block =
          Box.of(
                  axis -> voxels.along(axis)[first] / sides[axis] * sides[axis],
                  axis -> (voxels.along(axis)[first] / sides[axis] + 1) * sides[axis])
              .intersect(grid.bounds());
      int to = from;
      for (;
          to < places.length && block.contains(voxels.x()[to], voxels.y()[to], voxels.z()[to]);
          to++) {
        places[to] = block.index(voxels.x()[to], voxels.y()[to], voxels.z()[to]);
      }
      float[][] histograms =
          blocks.computeIfAbsent(block, _ -> Lazy.soft(() -> compute(block))).get();
      for (int k = 0; k < columns.length; k++) {
        gather(histograms[k], places, from, to, columns[k]);
      }
      from = to;
    }
  }

  private static void gather(float[] values, int[] places, int from, int to, float[] column) {
    for (int i = from; i < to; i++) {
      column[i] = values[places[i]];
    }
  }

  private float[][] compute(Box block) {
    Box wider = window.around(block, grid);
    Grid crop = grid.crop(wider);
    return IntStream.range(0, bins.size())
        .mapToObj(c -> bins.get(c).shares(channels.get(c).crop(wider).values()))
        .flatMap(Arrays::stream)
        .map(shares ->
            window.mean(new ScalarMap(crop, shares)).crop(block.relativeTo(wider)).values())
        .toArray(float[][]::new);
  }
}
