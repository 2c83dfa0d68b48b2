package org.isofront.contour;

import java.util.Arrays;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.numerics.Parallel;

/**
 * Control points joined by edges of about one length. The points move; the edges never change, and
 * resampling gives a new net.
 */
abstract sealed class Net permits Curves, Surface {
  static final int POINTS_PER_TASK = 2048;

  /** The scan's grid, with its first voxel at the origin and its axes along the world's. */
  final Grid grid;

  final double spacing;
  final double[][] points;
  final double[][] normals;

  /** The length or area that each point stands for. */
  final double[] measures;

  /** Two point numbers for each edge. */
  final int[] edges;

  private final double edgeWeight;
  private final Adjacency adjacency;

  Net(Grid grid, double spacing, double[][] points, int[] edges, double edgeWeight) {
    this.grid = grid;
    this.spacing = spacing;
    this.points = points;
    this.edges = edges;
    this.edgeWeight = edgeWeight;
    normals = new double[3][points[0].length];
    measures = new double[points[0].length];
    adjacency = new Adjacency(measures.length, edges);
  }

  /** Brings the outward normals and the measures up to date. */
  abstract void measure();

  /** Returns the moves m for which (drag − tension · L + rigidity · L²) m = speeds. */
  abstract double[] solve(double[] drags, double tension, double rigidity, double[] speeds);

  /** Returns the same shape with even edges and no crossings, after a point has moved this far. */
  abstract Net resampled(double travel);

  abstract Mask mask();

  /** Returns the number of axes along which points move. */
  abstract int axes();

  /** Returns whether a point ends an open line. */
  boolean isEnd(int point) {
    return false;
  }

  int count() {
    return measures.length;
  }

  /** Works on the points in pieces, side by side. */
  void inPieces(Parallel.Range work) {
    Parallel.ranges(count(), POINTS_PER_TASK, work);
  }

  Vec3 point(int point) {
    return new Vec3(points[0][point], points[1][point], points[2][point]);
  }

  /** Returns L of a value per point: the Laplacian along the net, times the squared spacing. */
  double[] laplacian(double[] values) {
    double[] sums = new double[values.length];
    inPieces((from, to) -> {
      for (int i = from; i < to; i++) {
        sums[i] = adjacency.differences(values, edgeWeight, i);
      }
    });
    return sums;
  }

  /** Returns ∫ α h + β h³ κ² / 2 over the net, with the weights of {@link Mechanics}. */
  double internalEnergy(double tension, double rigidity) {
    double squaredBends = 0;
    double squaredEdges = Double.MIN_NORMAL;
    for (int axis = 0; axis < axes(); axis++) {
      double[] bends = laplacian(points[axis]);
      for (int i = 0; i < bends.length; i++) {
        squaredBends += bends[i] * bends[i] * measures[i];
        squaredEdges -= bends[i] * points[axis][i] / edgeWeight;
      }
    }
    double shortening = spacing * spacing * edges.length / (2 * squaredEdges);
    return tension * spacing * Arrays.stream(measures).sum()
        + rigidity * squaredBends * shortening * shortening / (2 * spacing);
  }
}
