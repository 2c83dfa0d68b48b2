package org.isofront.prior.connectivity;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.isofront.image.Vec3;

/**
 * A part's boundary voxels in a tree of boxes, so that two parts' nearest voxels are found without
 * trying all pairs.
 */
record Part(Vec3 low, Vec3 high, List<Part> halves) {
  /** Builds the tree over some points, which it reorders. */
  static Part of(List<Vec3> points) {
    Vec3 low = points.getFirst();
    Vec3 high = low;
    for (Vec3 point : points) {
      low =
          new Vec3(
              Math.min(low.x(), point.x()),
              Math.min(low.y(), point.y()),
              Math.min(low.z(), point.z()));
      high =
          new Vec3(
              Math.max(high.x(), point.x()),
              Math.max(high.y(), point.y()),
              Math.max(high.z(), point.z()));
    }
    if (points.size() == 1) {
      return new Part(low, high, List.of());
    }
    Vec3 sides = high.minus(low);
    int longer = sides.x() >= sides.y() ? 0 : 1;
    int axis = sides.get(longer) >= sides.z() ? longer : 2;
    points.sort(Comparator.comparingDouble(point -> point.get(axis)));
    int middle = points.size() / 2;
    return new Part(
        low,
        high,
        List.of(of(points.subList(0, middle)), of(points.subList(middle, points.size()))));
  }

  /** Returns the gap to another part, if it is shorter than a bound. */
  Optional<Gap> gapTo(Part other, double bound) {
    if (boxDistance(other) >= bound) {
      return Optional.empty();
    }
    if (halves.isEmpty() && other.halves.isEmpty()) {
      return Optional.of(new Gap(low, other.low));
    }
    if (high.minus(low).length() < other.high.minus(other.low).length()) {
      return other.gapTo(this, bound);
    }
    int nearer = halves.get(0).boxDistance(other) <= halves.get(1).boxDistance(other) ? 0 : 1;
    Optional<Gap> first = halves.get(nearer).gapTo(other, bound);
    return halves
        .get(1 - nearer)
        .gapTo(other, first.map(Gap::length).orElse(bound))
        .or(() -> first);
  }

  private double boxDistance(Part other) {
    return Vec3.of(axis ->
            Math.max(
                0,
                Math.max(
                    low.get(axis) - other.high.get(axis), other.low.get(axis) - high.get(axis))))
        .length();
  }
}
