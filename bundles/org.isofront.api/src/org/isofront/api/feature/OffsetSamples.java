package org.isofront.api.feature;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.ScaleSpace;

/**
 * Smoothed samples of some maps at offsets that depend only on their number and the dimension. They
 * come in threes: a sample, its difference from the voxel itself, and its difference from a second
 * sample. Each offset serves all maps.
 */
public final class OffsetSamples implements FeatureSource {
  private static final double OFFSET_PER_SIGMA = 3.5;

  private final FeatureGroup group;
  private final List<ScaleSpace> maps;
  private final List<Probe> probes = new ArrayList<>();

  private record Probe(double sigma, Vec3 offset, Optional<Vec3> reference) {}

  /**
   * Makes about the given number of features.
   *
   * @param reach the longest offset, in voxels
   */
  public OffsetSamples(String name, List<ScaleSpace> maps, int count, double reach) {
    this.maps = maps;
    Grid grid = maps.getFirst().grid();
    Random random =
        new Random(grid.dimensions()); // Its sequence is specified, and trained files depend on it.
    int offsets = Math.ceilDiv(count, maps.size());
    for (int k = 0; k < offsets; k++) {
      double voxels = Math.pow(reach, Math.sqrt((k + 1.0) / offsets));
      double length = voxels * grid.finestSpacing();
      double sigma =
          Math.scalb(
              grid.finestSpacing(), Math.max(0, Math.getExponent(voxels / OFFSET_PER_SIGMA)));
      Vec3 offset = direction(grid, random).times(length);
      Vec3 other =
          k % 3 == 1 ? Vec3.ZERO : direction(grid, random).times(length * random.nextDouble());
      probes.add(new Probe(sigma, offset, k % 3 == 0 ? Optional.empty() : Optional.of(other)));
    }
    group =
        new FeatureGroup(
            name,
            IntStream.rangeClosed(1, offsets * maps.size()).mapToObj(k -> name + " " + k).toList());
  }

  private static Vec3 direction(Grid grid, Random random) {
    return Vec3.of(axis -> axis < grid.dimensions() ? random.nextGaussian() : 0).unit();
  }

  @Override
  public List<FeatureGroup> groups() {
    return group.size() == 0 ? List.of() : List.of(group);
  }

  @Override
  public void read(Voxels voxels, float[][] columns) {
    Map<Double, List<ScalarMap>> levels = new HashMap<>();
    int column = 0;
    for (Probe probe : probes) {
      List<ScalarMap> smoothed =
          levels.computeIfAbsent(
              probe.sigma(),
              sigma ->
                  maps.stream()
                      .map(map -> map.around(voxels.box(), 2 * OFFSET_PER_SIGMA * sigma, sigma))
                      .toList());
      Grid grid = smoothed.getFirst().grid();
      int[] places = voxels.nearestIn(grid, probe.offset());
      Optional<int[]> references = probe.reference().map(offset -> voxels.nearestIn(grid, offset));
      for (ScalarMap map : smoothed) {
        float[] values = columns[column++];
        Voxels.gather(map, places, values);
        references.ifPresent(others -> Voxels.subtract(map, others, values));
      }
    }
  }
}
