package org.isofront.pipeline.view;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.Mesh;
import org.isofront.image.Vec3;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.IntList;
import org.isofront.numerics.Isosurface;

/**
 * An object's surface, ready to be lit.
 *
 * @param normals outward unit vectors: x, y and z of each vertex in turn
 */
public record Solid(int label, Mesh mesh, float[] normals) {
  /** Rounds of averaging over neighbours, which keep the steps between slices out of the light. */
  private static final int ROUNDS = 5;

  /** Returns the surface of each label. */
  public static List<Solid> of(SparseLabels labels) {
    if (labels.isEmpty()) {
      return List.of();
    }
    LabelMap part = labels.crop(labels.bounds().grow(_ -> 2));
    return labels.counts().keySet().stream()
        .map(label -> of(label, surface(part.mask(value -> value == label))))
        .toList();
  }

  /**
   * Passes between the mask's voxels where its blurred copy is one half, so no thin part is lost.
   */
  private static Mesh surface(Mask mask) {
    float[] blurred = Gaussian.smooth(mask.indicator(), mask.grid().spacing().times(0.7)).values();
    return Isosurface.of(
        mask,
        (voxel, axis) -> {
          double drop = blurred[voxel] - blurred[voxel + mask.grid().stride(axis)];
          return drop == 0 ? 0.5 : (blurred[voxel] - 0.5) / drop;
        });
  }

  private static Solid of(int label, Mesh mesh) {
    int[] corners = mesh.triangles();
    float[] normals = new float[mesh.vertices().length];
    for (int t = 0; t < corners.length; t += 3) {
      Vec3 first = mesh.vertex(corners[t]);
      Vec3 facing =
          mesh.vertex(corners[t + 1]).minus(first).cross(mesh.vertex(corners[t + 2]).minus(first));
      for (int i = 0; i < 9; i++) {
        normals[3 * corners[t + i / 3] + i % 3] += (float) facing.get(i % 3);
      }
    }
    for (int round = 0; round < ROUNDS; round++) {
      normals = averaged(normals, corners);
    }
    return new Solid(label, mesh, normals);
  }

  private static float[] averaged(float[] normals, int[] corners) {
    float[] sums = normals.clone();
    for (int i = 0; i < corners.length; i++) {
      int next = corners[i % 3 == 2 ? i - 2 : i + 1];
      for (int axis = 0; axis < 3; axis++) {
        sums[3 * corners[i] + axis] += normals[3 * next + axis];
      }
    }
    for (int i = 0; i < sums.length; i += 3) {
      Vec3 unit = new Vec3(sums[i], sums[i + 1], sums[i + 2]).unit();
      for (int axis = 0; axis < 3; axis++) {
        sums[i + axis] = (float) unit.get(axis);
      }
    }
    return sums;
  }

  /** Returns several surfaces as one. */
  public static Mesh joined(List<Mesh> meshes) {
    FloatBuffer vertices =
        FloatBuffer.allocate(meshes.stream().mapToInt(mesh -> mesh.vertices().length).sum());
    IntList triangles = new IntList();
    for (Mesh mesh : meshes) {
      int first = vertices.position() / 3;
      IntStream.of(mesh.triangles()).forEach(corner -> triangles.add(first + corner));
      vertices.put(mesh.vertices());
    }
    return new Mesh(vertices.array(), triangles.toArray());
  }
}
