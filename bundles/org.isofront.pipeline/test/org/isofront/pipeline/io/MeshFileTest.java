package org.isofront.pipeline.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Mesh;
import org.isofront.image.Vec3;
import org.isofront.numerics.Isosurface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files against their specifications, for the octahedron around one voxel. */
class MeshFileTest {
  private static final Mesh OCTAHEDRON = Isosurface.of(Mask.of(Grid.ofPixels(1, 1, 1), _ -> true));

  @Test
  void anStlHoldsFiftyBytesPerTriangleWithAnOutwardNormalFirst(@TempDir Path folder)
      throws IOException {
    MeshFile.write(OCTAHEDRON, folder.resolve("m.STL"));
    ByteBuffer bytes =
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("m.STL"))).order(ByteOrder.LITTLE_ENDIAN);
    assertEquals(84 + 8 * 50, bytes.limit());
    assertEquals(8, bytes.getInt(80));
    for (int at = 84; at < bytes.limit(); at += 50) {
      int start = at;
      Vec3 normal = Vec3.of(axis -> bytes.getFloat(start + 4 * axis));
      Vec3 corner = Vec3.of(axis -> bytes.getFloat(start + 12 + 4 * axis));
      assertEquals(0.5 / Math.sqrt(3), normal.dot(corner), 1e-6);
    }
  }

  @Test
  void anObjCountsItsVerticesFromOne(@TempDir Path folder) throws IOException {
    MeshFile.write(OCTAHEDRON, folder.resolve("m.obj"));
    List<String> lines = Files.readAllLines(folder.resolve("m.obj"));
    assertEquals(6, lines.stream().filter(line -> line.startsWith("v ")).count());
    assertEquals(8, lines.stream().filter(line -> line.matches("f( [1-6]){3}")).count());
  }
}
