package org.isofront.prior.connectivity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.numerics.Regions;

/** Finds the gaps between the parts of a mask. */
final class Gaps {
  private Gaps() {}

  /**
   * Returns the gap of each pair of parts that are nearer than a reach. Voxels that share only a
   * corner lie in separate parts.
   */
  static List<Gap> within(Mask mask, double reach) {
    Regions regions = Regions.of(mask, Regions.Connectivity.FACES);
    if (regions.count() < 2) {
      return List.of();
    }
    List<Part> parts =
        boundaries(mask, regions).stream()
            .map(Part::of)
            .sorted(Comparator.comparingDouble(part -> part.low().x()))
            .toList();
    List<Gap> gaps = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      for (int j = i + 1;
          j < parts.size() && parts.get(j).low().x() < part.high().x() + reach;
          j++) {
        part.gapTo(parts.get(j), reach).ifPresent(gaps::add);
      }
    }
    return List.copyOf(gaps);
  }

  private static List<List<Vec3>> boundaries(Mask mask, Regions regions) {
    Grid grid = mask.grid();
    int[] labels = regions.labels();
    List<List<Vec3>> boundaries =
        Stream.<List<Vec3>>generate(ArrayList::new).limit(regions.count()).toList();
    for (int voxel = 0; voxel < labels.length; voxel++) {
      if (labels[voxel] > 0 && facesOutward(mask, voxel)) {
        boundaries.get(labels[voxel] - 1).add(place(grid, voxel));
      }
    }
    return boundaries;
  }

  /** May also hold for a voxel on the image's border, which does no harm. */
  private static boolean facesOutward(Mask mask, int voxel) {
    boolean[] inside = mask.inside();
    for (int axis = 0; axis < mask.grid().dimensions(); axis++) {
      int stride = mask.grid().stride(axis);
      if (voxel < stride
          || voxel >= inside.length - stride
          || !inside[voxel - stride]
          || !inside[voxel + stride]) {
        return true;
      }
    }
    return false;
  }

  static Vec3 place(Grid grid, int voxel) {
    return Vec3.of(axis -> grid.coordinate(voxel, axis) * grid.spacing().get(axis));
  }
}
