package org.isofront.contour;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.isofront.image.Curve;
import org.isofront.image.Vec3;
import org.isofront.numerics.IntList;

/**
 * Undoes crossings. Two edges that cross swap their ends, which shortens them, until none do. Of
 * the loops that result, those stay that part the outside from what is wound around once. So a fold
 * is cut off, closed curves that overlap become one, and an open line loses its loops.
 */
final class Knots {
  private static final int CLOSED = -1;

  private final List<Vec3> points = new ArrayList<>();

  /** The next point along the curve, or the point itself at an end. */
  private final IntList next = new IntList();

  /** The first point of each point's open line, or {@link #CLOSED}. */
  private final IntList lines = new IntList();

  private Knots(List<Curve> curves) {
    for (Curve curve : curves) {
      int first = points.size();
      for (Vec3 point : curve.points()) {
        points.add(point);
        next.add(points.size());
        lines.add(curve.closed() ? CLOSED : first);
      }
      next.set(points.size() - 1, curve.closed() ? first : points.size() - 1);
    }
  }

  static List<Curve> undo(List<Curve> curves) {
    Knots knots = new Knots(curves);
    boolean crossed = false;
    while (knots.swapCrossings()) {
      crossed = true;
    }
    return outermost(crossed ? knots.walk() : curves);
  }

  /** Hashes the edges by the cell of their first point, and tests those in nearby cells. */
  private boolean swapCrossings() {
    double cell = 2 * longestEdge();
    int[] heads = new int[4 * Integer.highestOneBit(points.size() + 1)];
    int[] earlier = new int[points.size()];
    boolean swapped = false;
    for (int i = 0; i < earlier.length; i++) {
      Vec3 point = points.get(i);
      int x = (int) Math.floor(point.x() / cell);
      int y = (int) Math.floor(point.y() / cell);
      int z = Double.hashCode(point.z()) / 1021;
      for (int around = 0; around < 9; around++) {
        int bucket = bucket(x + around % 3 - 1, y + around / 3 - 1, z, heads.length);
        for (int other = heads[bucket] - 1; other >= 0; other = earlier[other] - 1) {
          swapped |= swapIfCrossing(i, other);
        }
      }
      int own = bucket(x, y, z, heads.length);
      earlier[i] = heads[own];
      heads[own] = i + 1;
    }
    return swapped;
  }

  private static int bucket(int x, int y, int z, int buckets) {
    return (x * 73_856_093 + y * 19_349_663 + z) & (buckets - 1);
  }

  private double longestEdge() {
    double longest = Double.MIN_NORMAL;
    for (int i = 0; i < points.size(); i++) {
      longest = Math.max(longest, points.get(next.get(i)).minus(points.get(i)).length());
    }
    return longest;
  }

  private boolean swapIfCrossing(int one, int other) {
    Vec3 a = points.get(one);
    Vec3 b = points.get(next.get(one));
    Vec3 c = points.get(other);
    Vec3 d = points.get(next.get(other));
    double squaredLength = a.minus(b).dot(a.minus(b));
    double rounding = -1e-18 * squaredLength * squaredLength;
    boolean crossing =
        a.z() == c.z()
            && lines.get(one) == lines.get(other)
            && Polygons.turn(a, b, c) * Polygons.turn(a, b, d) < rounding
            && Polygons.turn(c, d, a) * Polygons.turn(c, d, b) < rounding;
    if (crossing) {
      int end = next.get(one);
      next.set(one, next.get(other));
      next.set(other, end);
    }
    return crossing;
  }

  private List<Curve> walk() {
    List<Curve> curves = new ArrayList<>();
    BitSet seen = new BitSet();
    for (int first = 0; first < points.size(); first = seen.nextClearBit(first)) {
      List<Vec3> own = new ArrayList<>();
      for (int i = first; !seen.get(i); i = next.get(i)) {
        seen.set(i);
        own.add(points.get(i));
      }
      boolean closed = lines.get(first) == CLOSED;
      if (closed ? own.size() > 2 : lines.get(first) == first) {
        curves.add(new Curve(own, closed));
      }
    }
    return curves;
  }

  private static List<Curve> outermost(List<Curve> curves) {
    List<Curve> kept = new ArrayList<>();
    for (int c = 0; c < curves.size(); c++) {
      Curve curve = curves.get(c);
      if (!curve.closed() || windingOfOthers(curves, c) == (Polygons.area(curve) > 0 ? 0 : 1)) {
        kept.add(curve);
      }
    }
    return kept;
  }

  private static int windingOfOthers(List<Curve> curves, int own) {
    Vec3 point = curves.get(own).points().getFirst();
    int winding = 0;
    for (int c = 0; c < curves.size(); c++) {
      Curve other = curves.get(c);
      if (c != own && other.closed() && other.points().getFirst().z() == point.z()) {
        winding += Polygons.winding(other, point);
      }
    }
    return winding;
  }
}
