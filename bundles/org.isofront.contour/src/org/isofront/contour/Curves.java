package org.isofront.contour;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.numerics.Filling;
import org.isofront.numerics.IntList;

/** Closed curves and open lines, each within one slice. */
final class Curves extends Net {
  /** A curve is resampled when an edge differs from the spacing by more than this share. */
  private static final double SLACK = 0.4;

  /** Each point's neighbours along its curve; an end is its own. */
  private final int[] next;

  private final int[] previous;

  /** Where each curve begins among the points, and then their number. */
  private final int[] starts;

  private Curves(Grid grid, double spacing, double[][] points, int[] next, int[] starts) {
    super(grid, spacing, points, edges(next), 1);
    this.next = next;
    this.starts = starts;
    previous = new int[next.length];
    for (int i = 0; i < next.length; i++) {
      previous[i] = i;
    }
    for (int e = 0; e < edges.length; e += 2) {
      previous[edges[e + 1]] = edges[e];
    }
    measure();
  }

  /** Puts control points on some curves. Those too small to hold any are left out. */
  static Curves of(List<Curve> curves, Grid grid, double spacing) {
    List<Curve> kept = new ArrayList<>();
    for (Curve curve : Knots.undo(evened(curves, spacing))) {
      if (!curve.closed() || Math.abs(Polygons.area(curve)) > spacing * spacing) {
        kept.add(curve);
      }
    }
    int[] starts = new int[kept.size() + 1];
    for (int c = 0; c < kept.size(); c++) {
      starts[c + 1] = starts[c] + kept.get(c).points().size();
    }
    double[][] points = new double[3][starts[kept.size()]];
    int[] next = new int[points[0].length];
    int i = 0;
    for (Curve curve : kept) {
      int first = i;
      for (Vec3 point : curve.points()) {
        points[0][i] = point.x();
        points[1][i] = point.y();
        points[2][i] = point.z();
        next[i] = i + 1;
        i++;
      }
      next[i - 1] = curve.closed() ? first : i - 1;
    }
    return new Curves(grid, spacing, points, next, starts);
  }

  private static List<Curve> evened(List<Curve> curves, double spacing) {
    List<Curve> even = new ArrayList<>();
    for (Curve curve : curves) {
      even.add(Polygons.isEven(curve, spacing, SLACK) ? curve : Polygons.even(curve, spacing));
    }
    return even;
  }

  private static int[] edges(int[] next) {
    IntList edges = new IntList();
    for (int i = 0; i < next.length; i++) {
      if (next[i] != i) {
        edges.add(i);
        edges.add(next[i]);
      }
    }
    return edges.toArray();
  }

  List<Curve> curves() {
    List<Curve> curves = new ArrayList<>();
    for (int c = 0; c + 1 < starts.length; c++) {
      List<Vec3> own = new ArrayList<>();
      for (int i = starts[c]; i < starts[c + 1]; i++) {
        own.add(point(i));
      }
      curves.add(new Curve(own, !isEnd(starts[c])));
    }
    return curves;
  }

  @Override
  void measure() {
    double thickness = grid.nz() == 1 ? 1 : grid.spacing().z();
    for (int i = 0; i < next.length; i++) {
      double dx = points[0][next[i]] - points[0][previous[i]];
      double dy = points[1][next[i]] - points[1][previous[i]];
      double chord = Math.sqrt(dx * dx + dy * dy) + Double.MIN_NORMAL;
      normals[0][i] = dy / chord;
      normals[1][i] = -dx / chord;
      measures[i] = thickness * chord / 2;
    }
  }

  /** Takes each curve's points from its two ends in turn, so that a closed one is banded too. */
  @Override
  double[] solve(double[] drags, double tension, double rigidity, double[] speeds) {
    int[] rows = new int[count()];
    for (int c = 0; c + 1 < starts.length; c++) {
      for (int i = starts[c]; i < starts[c + 1]; i++) {
        rows[i] = starts[c] + Math.min(2 * (i - starts[c]), 2 * (starts[c + 1] - i) - 1);
      }
    }
    BandedSystem system = new BandedSystem(rows);
    for (int i = 0; i < rows.length; i++) {
      system.addSquare(drags[i], i);
      if (next[i] != i) {
        system.addSquaredDifference(tension, i, next[i]);
      }
      if (!isEnd(i)) {
        system.addSquaredBend(rigidity, previous[i], i, next[i]);
      }
    }
    return system.solve(speeds);
  }

  @Override
  Net resampled(double travel) {
    return of(curves(), grid, spacing);
  }

  /** An open line has no inside, so the mask holds the voxels that it runs through. */
  @Override
  Mask mask() {
    List<Curve> curves = curves();
    Mask mask = Filling.of(curves, grid);
    for (Curve curve : curves) {
      if (!curve.closed()) {
        for (Vec3 point : Polygons.even(curve, grid.finestSpacing() / 2).points()) {
          mask.inside()[nearestVoxel(grid.voxel(point))] = true;
        }
      }
    }
    return mask;
  }

  private int nearestVoxel(Vec3 voxel) {
    IntUnaryOperator along = a -> Math.clamp(Math.round(voxel.get(a)), 0, grid.size(a) - 1);
    return grid.index(along.applyAsInt(0), along.applyAsInt(1), along.applyAsInt(2));
  }

  @Override
  int axes() {
    return 2;
  }

  @Override
  boolean isEnd(int point) {
    return next[point] == point || previous[point] == point;
  }
}
