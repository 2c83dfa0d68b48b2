package org.isofront.image;

/**
 * A surface of triangles in the world.
 *
 * @param vertices x, y and z of each vertex in turn
 * @param triangles three vertex numbers each, anticlockwise as seen from outside
 */
public record Mesh(float[] vertices, int[] triangles) {
  public int vertexCount() {
    return vertices.length / 3;
  }

  public int triangleCount() {
    return triangles.length / 3;
  }

  public Vec3 vertex(int vertex) {
    return new Vec3(vertices[3 * vertex], vertices[3 * vertex + 1], vertices[3 * vertex + 2]);
  }
}
