package org.isofront.pipeline.report;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.isofront.image.Curve;
import org.isofront.image.Mesh;
import org.isofront.image.Vec3;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.run.Segment;

/** Writes the outlines and surfaces of parametric models, in world coordinates (LPS). */
public final class ShapeFiles {
  private static final int STL_HEADER_BYTES = 80;
  private static final int STL_TRIANGLE_BYTES = 50;

  private ShapeFiles() {}

  /** Writes CSV with a row per point, in the world and in voxel indices. */
  public static void writeOutlines(List<Segment> segments, Path file) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Segment segment : segments) {
      for (int number = 0; number < segment.curves().size(); number++) {
        Curve curve = segment.curves().get(number);
        for (Vec3 point : curve.points()) {
          Map<String, Object> row = new LinkedHashMap<>();
          row.put("label", segment.target().name());
          row.put("curve", number + 1);
          row.put("closed", curve.closed());
          put(row, "xyz", point);
          row.put("unit", segment.grid().unit().symbol());
          put(row, "ijk", segment.grid().voxel(point));
          rows.add(row);
        }
      }
    }
    AtomicFiles.writeString(file, Csv.table(rows));
  }

  private static void put(Map<String, Object> row, String axes, Vec3 point) {
    IntStream.range(0, 3)
        .forEach(axis -> row.put(axes.substring(axis, axis + 1), (float) point.get(axis)));
  }

  /** Writes surfaces as one binary STL file. */
  public static void writeStl(List<Mesh> meshes, Path file) {
    int count = meshes.stream().mapToInt(Mesh::triangleCount).sum();
    ByteBuffer bytes =
        ByteBuffer.allocate(STL_HEADER_BYTES + Integer.BYTES + STL_TRIANGLE_BYTES * count)
            .order(ByteOrder.LITTLE_ENDIAN);
    bytes
        .put("Isofront surface. SPACE=LPS".getBytes(StandardCharsets.US_ASCII))
        .position(STL_HEADER_BYTES)
        .putInt(count);
    for (Mesh mesh : meshes) {
      for (int corner = 0; corner < mesh.triangles().length; corner += 3) {
        Vec3 a = mesh.vertex(mesh.triangles()[corner]);
        Vec3 b = mesh.vertex(mesh.triangles()[corner + 1]);
        Vec3 c = mesh.vertex(mesh.triangles()[corner + 2]);
        for (Vec3 vector : List.of(b.minus(a).cross(c.minus(a)).unit(), a, b, c)) {
          bytes
              .putFloat((float) vector.x())
              .putFloat((float) vector.y())
              .putFloat((float) vector.z());
        }
        bytes.putShort((short) 0);
      }
    }
    AtomicFiles.writeBytes(file, bytes.array());
  }
}
