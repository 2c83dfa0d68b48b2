package org.isofront.image;

import java.util.List;

/**
 * A polygon or an open line through points in the world. A closed one does not repeat its first
 * point.
 */
public record Curve(List<Vec3> points, boolean closed) {
  public Curve {
    boolean repeats = closed && points.size() > 1 && points.getFirst().equals(points.getLast());
    points = List.copyOf(repeats ? points.subList(0, points.size() - 1) : points);
  }
}
