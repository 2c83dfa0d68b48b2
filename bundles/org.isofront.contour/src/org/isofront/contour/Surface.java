package org.isofront.contour;

import java.util.Arrays;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Mesh;
import org.isofront.image.Vec3;
import org.isofront.numerics.ConjugateGradient;
import org.isofront.numerics.Filling;
import org.isofront.numerics.IntList;
import org.isofront.numerics.Isosurface;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Rays;

/**
 * A watertight triangle mesh. It is resampled by tracing it afresh through a cubic lattice, as in
 * McInerney and Terzopoulos's T-surfaces (1999), which also removes any fold or overlap.
 */
final class Surface extends Net {
  /** With six neighbours at one distance, this weight makes L the Laplace–Beltrami operator. */
  private static final double EDGE_WEIGHT = 2.0 / 3;

  private static final double VALENCE = 6;
  private static final double TOLERANCE = 0.05;
  private static final int MOST_ITERATIONS = 50;

  private final int[] triangles;

  /** A bound on how far any point has moved since the mesh was traced. */
  private double travelled;

  private Surface(Mesh mesh, Grid grid, double spacing) {
    super(grid, spacing, points(mesh), edges(mesh.triangles()), EDGE_WEIGHT);
    triangles = mesh.triangles();
    measure();
  }

  /** Traces a mesh through the lattice of a spacing. */
  static Surface of(Mesh mesh, Grid grid, double spacing) {
    Grid lattice = latticeAround(mesh, spacing);
    Rays rays = new Rays(mesh, lattice);
    float[][] offsets = new float[3][lattice.voxelCount()];
    Parallel.each(
        3,
        axis -> {
          float[] own = offsets[axis];
          int stride = lattice.stride(axis);
          rays.cast(axis, (line, at, _) -> own[line + stride * (int) at] = (float) (at % 1 - 0.5));
        });
    Mesh traced =
        Isosurface.of(Filling.of(mesh, lattice), (node, axis) -> 0.5 + offsets[axis][node]);
    return new Surface(traced, grid, spacing);
  }

  private static Grid latticeAround(Mesh mesh, double spacing) {
    Box box = Box.EMPTY;
    for (int i = 0; i < mesh.vertexCount(); i++) {
      Vec3 node = mesh.vertex(i).times(1 / spacing);
      box = box.union(Box.ofVoxel((int) node.x(), (int) node.y(), (int) node.z()));
    }
    return Grid.ofPixels(1, 1, 1).withSpacing(Vec3.ONES.times(spacing)).crop(box.grow(_ -> 2));
  }

  private static double[][] points(Mesh mesh) {
    double[][] points = new double[3][mesh.vertexCount()];
    for (int k = 0; k < mesh.vertices().length; k++) {
      points[k % 3][k / 3] = mesh.vertices()[k];
    }
    return points;
  }

  private static int[] edges(int[] triangles) {
    IntList edges = new IntList();
    for (int k = 0; k < triangles.length; k++) {
      int to = triangles[k % 3 == 2 ? k - 2 : k + 1];
      if (triangles[k] < to) {
        edges.add(triangles[k]);
        edges.add(to);
      }
    }
    return edges.toArray();
  }

  Mesh mesh() {
    float[] vertices = new float[3 * count()];
    for (int k = 0; k < vertices.length; k++) {
      vertices[k] = (float) points[k % 3][k / 3];
    }
    return new Mesh(vertices, triangles);
  }

  /** A point's normal and measure are the direction and length of the volume's gradient. */
  @Override
  void measure() {
    Parallel.each(3, this::sumShares);
    inPieces((from, to) -> {
      for (int i = from; i < to; i++) {
        measures[i] =
            new Vec3(normals[0][i], normals[1][i], normals[2][i]).length() + Double.MIN_NORMAL;
        for (double[] normal : normals) {
          normal[i] /= measures[i];
        }
      }
    });
  }

  private void sumShares(int axis) {
    double[] u = points[(axis + 1) % 3];
    double[] v = points[(axis + 2) % 3];
    double[] sums = normals[axis];
    Arrays.fill(sums, 0);
    for (int t = 0; t < triangles.length; t += 3) {
      int a = triangles[t];
      int b = triangles[t + 1];
      int c = triangles[t + 2];
      double share = ((u[b] - u[a]) * (v[c] - v[a]) - (v[b] - v[a]) * (u[c] - u[a])) / 6;
      sums[a] += share;
      sums[b] += share;
      sums[c] += share;
    }
  }

  @Override
  double[] solve(double[] drags, double tension, double rigidity, double[] speeds) {
    double own = EDGE_WEIGHT * VALENCE;
    double[] diagonal = new double[drags.length];
    Arrays.setAll(diagonal, i -> drags[i] + own * (tension + rigidity * (own + EDGE_WEIGHT)));
    return ConjugateGradient.solve(
        (moves, product) -> {
          double[] once = laplacian(moves);
          double[] twice = laplacian(once);
          for (int i = 0; i < product.length; i++) {
            product[i] = drags[i] * moves[i] - tension * once[i] + rigidity * twice[i];
          }
        },
        diagonal,
        speeds,
        TOLERANCE,
        MOST_ITERATIONS);
  }

  @Override
  Net resampled(double travel) {
    travelled += travel;
    return travelled < spacing / 2 ? this : of(mesh(), grid, spacing);
  }

  @Override
  Mask mask() {
    return Filling.of(mesh(), grid);
  }

  @Override
  int axes() {
    return 3;
  }
}
