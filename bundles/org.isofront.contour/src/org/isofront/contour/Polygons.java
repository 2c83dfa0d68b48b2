package org.isofront.contour;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.isofront.image.Curve;
import org.isofront.image.Vec3;

/** The geometry of curves that lie in a plane of constant z. */
final class Polygons {
  private static final int LEAST_EDGES = 4;

  private Polygons() {}

  /** Returns the area, which is negative for a hole. */
  static double area(Curve polygon) {
    double sum = 0;
    Vec3 from = polygon.points().getLast();
    for (Vec3 to : polygon.points()) {
      sum += turn(Vec3.ZERO, from, to);
      from = to;
    }
    return sum / 2;
  }

  /** Returns twice the signed area of a triangle. */
  static double turn(Vec3 a, Vec3 b, Vec3 c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
  }

  /** Returns how often a polygon winds around a point of its plane. */
  static int winding(Curve polygon, Vec3 point) {
    int winding = 0;
    Vec3 from = polygon.points().getLast();
    for (Vec3 to : polygon.points()) {
      int rise = (to.y() > point.y() ? 1 : 0) - (from.y() > point.y() ? 1 : 0);
      winding += rise != 0 && rise * turn(from, to, point) > 0 ? rise : 0;
      from = to;
    }
    return winding;
  }

  /** Returns half of the longer side of the box around a curve. */
  static double size(Curve curve) {
    DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
    for (Vec3 point : curve.points()) {
      xs.accept(point.x());
      ys.accept(point.y());
    }
    return Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin()) / 2;
  }

  /** Returns whether every edge's length is within a share of a spacing. */
  static boolean isEven(Curve curve, double spacing, double slack) {
    double[] lengths = lengths(curve);
    for (double length : lengths) {
      if (Math.abs(length / spacing - 1) > slack) {
        return false;
      }
    }
    return lengths.length >= LEAST_EDGES;
  }

  /** Returns points at equal distances along a curve, about a spacing apart. Its ends stay. */
  static Curve even(Curve curve, double spacing) {
    List<Vec3> old = curve.points();
    double[] lengths = lengths(curve);
    double total = 0;
    for (double length : lengths) {
      total += length;
    }
    int count = Math.max(LEAST_EDGES, (int) Math.round(total / spacing));
    List<Vec3> points = new ArrayList<>(List.of(old.getFirst()));
    int edge = 0;
    double ahead = 0;
    for (int k = 1; k < count; k++) {
      ahead += total / count;
      while (edge < lengths.length - 1 && ahead > lengths[edge]) {
        ahead -= lengths[edge++];
      }
      Vec3 along = old.get((edge + 1) % old.size()).minus(old.get(edge));
      points.add(old.get(edge).plus(along.unit().times(ahead)));
    }
    if (!curve.closed()) {
      points.add(old.getLast());
    }
    return new Curve(points, curve.closed());
  }

  private static double[] lengths(Curve curve) {
    List<Vec3> points = curve.points();
    double[] lengths = new double[points.size() - (curve.closed() ? 0 : 1)];
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = points.get((i + 1) % points.size()).minus(points.get(i)).length();
    }
    return lengths;
  }
}
