package org.isofront.contour;

import java.util.Arrays;
import java.util.Optional;
import org.isofront.api.model.FrontPoints;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;

/** The seeds, as limits on how far a point may move: never as far as the nearest one. */
final class Walls {
  /** A point keeps this many voxels from a seed, so it cannot slip through a diagonal stroke. */
  private static final double CLEARANCE = 0.75;

  private final Optional<ScalarMap> toObject;
  private final Optional<ScalarMap> toBackground;
  private final double clearance;

  Walls(Marks seeds) {
    boolean any = Arrays.mismatch(seeds.signs(), new byte[seeds.signs().length]) >= 0;
    toObject = any ? distances(seeds.object()) : Optional.empty();
    toBackground = any ? distances(seeds.background()) : Optional.empty();
    clearance = CLEARANCE * seeds.grid().finestSpacing();
  }

  private static Optional<ScalarMap> distances(Mask seeds) {
    return seeds.isEmpty() ? Optional.empty() : Optional.of(DistanceTransform.to(seeds));
  }

  boolean exist() {
    return toObject.isPresent() || toBackground.isPresent();
  }

  /** Returns how far a point may move inward; a negative length pushes it out. */
  double inward(FrontPoints points, int point) {
    return room(toObject, points, point);
  }

  /** Returns how far a point may move outward; a negative length pushes it in. */
  double outward(FrontPoints points, int point) {
    return room(toBackground, points, point);
  }

  private double room(Optional<ScalarMap> distances, FrontPoints points, int point) {
    return distances.isPresent()
        ? points.sample(distances.get(), point) - clearance
        : Double.POSITIVE_INFINITY;
  }
}
