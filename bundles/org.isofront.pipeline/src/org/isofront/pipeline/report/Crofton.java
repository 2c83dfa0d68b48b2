package org.isofront.pipeline.report;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;

/**
 * The area of a mask's surface, or in 2D the length of its outline, by Crofton's formula (Lehmann
 * and Legland, 2012). Lines through the voxel centres cross the surface N times, each line standing
 * for a cross-section a; then the area is 2 N a and the length π/2 N a, averaged over directions.
 * Each of the 13 or 4 directions to a neighbour weighs the share of all directions nearest to it.
 */
final class Crofton {
  private static final int PROBES = 4000;
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  private final int dimensions;
  private final List<Vec3> offsets;
  private final double[] weights;

  Crofton(Grid grid) {
    dimensions = grid.dimensions();
    offsets =
        IntStream.range(14, dimensions == 2 ? 18 : 27)
            .mapToObj(cell ->
                new Vec3(cell % 3 - 1, Math.floorDiv(cell, 3) % 3 - 1, Math.floorDiv(cell, 9) - 1))
            .toList();
    List<Vec3> steps =
        offsets.stream()
            .map(offset -> Vec3.of(axis -> offset.get(axis) * grid.spacing().get(axis)))
            .toList();
    weights = new double[steps.size()];
    for (int i = 0; i < PROBES; i++) {
      Vec3 probe = probe((i + 0.5) / PROBES, i);
      int nearest =
          IntStream.range(0, steps.size())
              .boxed()
              .max(Comparator.comparingDouble(d -> Math.abs(steps.get(d).unit().dot(probe))))
              .orElseThrow();
      weights[nearest] +=
          (dimensions == 2 ? Math.PI / 2 : 2)
              * grid.voxelVolume()
              / steps.get(nearest).length()
              / PROBES;
    }
  }

  /** Returns one of many directions that are spread evenly over a half circle or a half sphere. */
  private Vec3 probe(double share, int number) {
    double angle = dimensions == 2 ? Math.PI * share : GOLDEN_ANGLE * number;
    double height = dimensions == 2 ? 0 : share;
    double radius = Math.sqrt(1 - height * height);
    return new Vec3(radius * Math.cos(angle), radius * Math.sin(angle), height);
  }

  double surface(Mask mask) {
    Grid padded = mask.grid().crop(mask.grid().bounds().grow(_ -> 1));
    boolean[] inside = mask.crop(mask.grid().bounds().grow(_ -> 1)).inside();
    double surface = 0;
    for (int d = 0; d < weights.length; d++) {
      Vec3 offset = offsets.get(d);
      int step = (int) offset.dot(Vec3.of(padded::stride));
      surface +=
          weights[d]
              * 2
              * IntStream.range(0, inside.length)
                  .filter(i -> inside[i] && !inside[i + step])
                  .count();
    }
    return surface;
  }
}
