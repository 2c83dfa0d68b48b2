package org.isofront.numerics;

import org.isofront.image.Grid;
import org.isofront.image.Mesh;
import org.isofront.image.Vec3;

/** Finds where the lines of voxel centres along one axis of a grid pass through a mesh. */
public final class Rays {
  /** The lines are shifted by these shares of a voxel, so that none meets an edge exactly. */
  private static final double[] SHIFTS = {Math.PI * 1e-7, Math.E * 1e-7, Math.sqrt(2) * 1e-7};

  private final Grid grid;
  private final int[] triangles;
  private final double[][] voxels;

  /** Hears of one passage. */
  public interface Visitor {
    /**
     * Takes the line by the index of its first voxel, and the place along it in voxels, which may
     * lie beyond the grid.
     */
    void passes(int line, double place, boolean enters);
  }

  public Rays(Mesh mesh, Grid grid) {
    this.grid = grid;
    triangles = mesh.triangles();
    voxels = new double[3][mesh.vertexCount()];
    for (int i = 0; i < mesh.vertexCount(); i++) {
      Vec3 voxel = grid.voxel(mesh.vertex(i));
      for (int axis = 0; axis < 3; axis++) {
        voxels[axis][i] = voxel.get(axis) + SHIFTS[axis];
      }
    }
  }

  public void cast(int axis, Visitor visitor) {
    int uAxis = (axis + 1) % 3;
    int vAxis = (axis + 2) % 3;
    double[] u = voxels[uAxis];
    double[] v = voxels[vAxis];
    double[] w = voxels[axis];
    double handedness = grid.direction().determinant();
    for (int t = 0; t < triangles.length; t += 3) {
      int a = triangles[t];
      int b = triangles[t + 1];
      int c = triangles[t + 2];
      for (int j = first(v[a], v[b], v[c]); j <= last(v[a], v[b], v[c], vAxis); j++) {
        for (int i = first(u[a], u[b], u[c]); i <= last(u[a], u[b], u[c], uAxis); i++) {
          double atA = (u[b] - i) * (v[c] - j) - (v[b] - j) * (u[c] - i);
          double atB = (u[c] - i) * (v[a] - j) - (v[c] - j) * (u[a] - i);
          double atC = (u[a] - i) * (v[b] - j) - (v[a] - j) * (u[b] - i);
          if (atA * atB > 0 && atA * atC > 0) {
            visitor.passes(
                i * grid.stride(uAxis) + j * grid.stride(vAxis),
                (atA * w[a] + atB * w[b] + atC * w[c]) / (atA + atB + atC),
                atA * handedness < 0);
          }
        }
      }
    }
  }

  private static int first(double a, double b, double c) {
    return Math.max(0, (int) Math.ceil(Math.min(a, Math.min(b, c))));
  }

  private int last(double a, double b, double c, int axis) {
    return Math.min(grid.size(axis) - 1, (int) Math.floor(Math.max(a, Math.max(b, c))));
  }
}
