package org.isofront.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Mesh;
import org.isofront.image.Vec3;

/**
 * The watertight surface of a mask in the world, by marching cubes (Lorensen and Cline, 1987). It
 * is closed along the grid's border, and every edge belongs to exactly two triangles.
 */
public final class Isosurface {
  /** Keeps vertices off the voxel centres, where triangles would have no area. */
  private static final double CLEARANCE = 0.02;

  private final Grid grid;
  private final Crossing crossing;
  private final Box box;
  private final boolean[] inside;
  private final boolean mirrored;
  private final List<Vec3> vertices = new ArrayList<>();
  private final IntList triangles = new IntList();

  /** The vertex on each edge that starts in an even or an odd slice, or −1. */
  private final int[][] known;

  /** Where a surface passes between two voxels. */
  public interface Crossing {
    /** Returns the share of the way from a voxel to the next one up an axis. */
    double at(int voxel, int axis);
  }

  private Isosurface(Mask mask, Crossing crossing) {
    grid = mask.grid();
    this.crossing = crossing;
    box = mask.bounds().grow(_ -> 1);
    inside = mask.crop(box).inside();
    mirrored = grid.direction().determinant() < 0;
    known = new int[2][3 * box.size(0) * box.size(1)];
    Arrays.fill(known[0], -1);
  }

  /** Returns the surface that passes midway between voxels. */
  public static Mesh of(Mask mask) {
    return of(mask, (_, _) -> 0.5);
  }

  public static Mesh of(Mask mask, Crossing crossing) {
    return new Isosurface(mask, crossing).march();
  }

  private Mesh march() {
    for (int z = 0; z < box.size(2) - 1; z++) {
      Arrays.fill(known[(z + 1) % 2], -1);
      for (int y = 0; y < box.size(1) - 1; y++) {
        marchRow(y, z);
      }
    }
    float[] coordinates = new float[3 * vertices.size()];
    for (int i = 0; i < coordinates.length; i++) {
      coordinates[i] = (float) vertices.get(i / 3).get(i % 3);
    }
    return new Mesh(coordinates, triangles.toArray());
  }

  private void marchRow(int y, int z) {
    int row = box.size(0);
    int slice = row * box.size(1);
    int corners = 0;
    for (int x = 0, far = y * row + z * slice + 1; x < row - 1; x++, far++) {
      corners = (corners >> 1) & 0b01010101;
      for (int k = 0; k < 4; k++) {
        corners |= inside[far + (k % 2) * row + (k / 2) * slice] ? 2 << (2 * k) : 0;
      }
      for (int[] edges : CubeCases.polygons(corners)) {
        int[] polygon = new int[edges.length];
        for (int k = 0; k < edges.length; k++) {
          int corner = edges[k] / 3;
          polygon[k] = vertex(x + corner % 2, y + corner / 2 % 2, z + corner / 4, edges[k] % 3);
        }
        triangulate(polygon);
      }
    }
  }

  private int vertex(int x, int y, int z, int axis) {
    int place = 3 * (x + y * box.size(0)) + axis;
    if (known[z % 2][place] < 0) {
      int[] voxel = {x + box.x0(), y + box.y0(), z + box.z0()};
      double share =
          voxel[axis] < 0 || voxel[axis] == grid.size(axis) - 1
              ? 0.5
              : Math.clamp(
                  crossing.at(grid.index(voxel[0], voxel[1], voxel[2]), axis),
                  CLEARANCE,
                  1 - CLEARANCE);
      known[z % 2][place] = vertices.size();
      vertices.add(grid.world(Vec3.of(a -> voxel[a] + (a == axis ? share : 0))));
    }
    return known[z % 2][place];
  }

  /** A diagonal of a hexagon or more may lie in a face of the cube, so those get a centre. */
  private void triangulate(int[] polygon) {
    if (polygon.length < 6) {
      for (int k = 2; k < polygon.length; k++) {
        addTriangle(polygon[0], polygon[k - 1], polygon[k]);
      }
      return;
    }
    Vec3 sum = Vec3.ZERO;
    for (int k = 0; k < polygon.length; k++) {
      sum = sum.plus(vertices.get(polygon[k]));
      addTriangle(vertices.size(), polygon[k], polygon[(k + 1) % polygon.length]);
    }
    vertices.add(sum.times(1.0 / polygon.length));
  }

  private void addTriangle(int a, int b, int c) {
    triangles.add(a);
    triangles.add(mirrored ? c : b);
    triangles.add(mirrored ? b : c);
  }
}
