package org.isofront.model.metamorphs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.isofront.image.Box;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;

/**
 * A free-form deformation of a box of voxels: the cubic B-spline over the shifts of a regular
 * lattice of control points. Places and shifts are in voxels.
 */
final class Lattice {
  /** Shifts within this share of a cell keep the deformation one to one (Choi and Lee, 2000). */
  private static final double MOST_SHIFT = 0.4;

  private static final int TAPS = 4;

  private final Box box;
  private final int axes;
  private final Vec3 cell;
  private final int[] sizes = {1, 1, 1};
  private final double[][] shifts;

  /** How far each row of a support lies from its first control point. */
  private final int[] rows;

  /**
   * The control points that move one place. The weight of each is a product over the axes, so all
   * places of an outline fit the processor's cache.
   *
   * @param first the one with the lowest index
   * @param factors four for each axis
   */
  record Support(int first, double[] factors) {
    private double weight(int tap, int row) {
      return factors[tap] * factors[TAPS + (row & 3)] * factors[2 * TAPS + (row >> 2)];
    }
  }

  Lattice(Box box, int axes, Vec3 cell) {
    this.box = box;
    this.axes = axes;
    this.cell = cell;
    for (int axis = 0; axis < axes; axis++) {
      sizes[axis] = (int) (box.size(axis) / cell.get(axis)) + TAPS;
    }
    shifts = new double[3][count()];
    rows = new int[axes == 2 ? TAPS : TAPS * TAPS];
    Arrays.setAll(rows, row -> (row % TAPS + row / TAPS * sizes[1]) * sizes[0]);
  }

  int count() {
    return sizes[0] * sizes[1] * sizes[2];
  }

  Support support(Vec3 place) {
    double[] factors = new double[3 * TAPS];
    factors[2 * TAPS] = 1;
    int first = 0;
    for (int axis = 0, stride = 1; axis < axes; stride *= sizes[axis++]) {
      double along =
          Math.clamp(place.get(axis) - box.start(axis), 0, box.size(axis)) / cell.get(axis);
      int node = (int) along;
      first += node * stride;
      for (int tap = 0; tap < TAPS; tap++) {
        factors[axis * TAPS + tap] = spline(Math.abs(along - node + 1 - tap));
      }
    }
    return new Support(first, factors);
  }

  private static double spline(double t) {
    return t < 1 ? 2.0 / 3 + t * t * (t / 2 - 1) : (2 - t) * (2 - t) * (2 - t) / 6;
  }

  Vec3 shift(Support support) {
    double x = 0;
    double y = 0;
    double z = 0;
    for (int row = 0; row < rows.length; row++) {
      for (int tap = 0; tap < TAPS; tap++) {
        double weight = support.weight(tap, row);
        int control = support.first + rows[row] + tap;
        x += weight * shifts[0][control];
        y += weight * shifts[1][control];
        z += weight * shifts[2][control];
      }
    }
    return new Vec3(x, y, z);
  }

  /** Shares a load at a place among the control points that move it, by their weights. */
  void spread(Support support, double load, double[] sums) {
    for (int row = 0; row < rows.length; row++) {
      for (int tap = 0; tap < TAPS; tap++) {
        sums[support.first + rows[row] + tap] += support.weight(tap, row) * load;
      }
    }
  }

  /** Shifts a control point further along an axis, as far as the deformation stays one to one. */
  void nudge(int control, int axis, double voxels) {
    double most = MOST_SHIFT * cell.get(axis);
    shifts[axis][control] = Math.clamp(shifts[axis][control] + voxels, -most, most);
  }

  /** Returns the place that the deformation takes to a given one, to first order in the shift. */
  Vec3 source(Vec3 place) {
    return place.minus(shift(support(place)));
  }

  /** Returns the deformed lines of the lattice in the world; in a volume, those of its middle. */
  List<Curve> lines(Grid grid) {
    List<Curve> lines = new ArrayList<>();
    for (int axis = 0; axis < 2; axis++) {
      for (int across = 0; across <= sizes[1 - axis] - TAPS; across++) {
        List<Vec3> points = new ArrayList<>();
        for (int along = 0; along <= sizes[axis] - TAPS; along++) {
          Vec3 node = axis == 0 ? node(along, across) : node(across, along);
          points.add(grid.world(node.plus(shift(support(node)))));
        }
        lines.add(new Curve(points, false));
      }
    }
    return lines;
  }

  private Vec3 node(int column, int row) {
    int middle = box.z0() + box.size(2) / 2;
    return new Vec3(box.x0() + column * cell.x(), box.y0() + row * cell.y(), middle);
  }
}
