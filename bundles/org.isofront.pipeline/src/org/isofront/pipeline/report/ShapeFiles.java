package org.isofront.pipeline.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.isofront.image.Curve;
import org.isofront.image.Mesh;
import org.isofront.image.Vec3;
import org.isofront.numerics.Columns;
import org.isofront.numerics.IntList;
import org.isofront.numerics.Isosurface;
import org.isofront.numerics.Outlines;
import org.isofront.pipeline.io.AtomicFiles;
import org.isofront.pipeline.io.MeshFile;
import org.isofront.pipeline.run.Segment;

/**
 * Writes outlines and surfaces in world coordinates (LPS): a parametric model's own, or else those
 * of the mask.
 */
public final class ShapeFiles {

  private ShapeFiles() {}

  /** Writes CSV with a row per point, in the world and in voxel indices. */
  public static void writeOutlines(List<Segment> segments, Path file) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Segment segment : segments) {
      List<Curve> curves =
          segment.curves().isEmpty() ? Outlines.of(segment.part()) : segment.curves();
      for (int number = 0; number < curves.size(); number++) {
        Curve curve = curves.get(number);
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

  /** Writes the surfaces of all objects as one mesh. */
  public static void writeMesh(List<Segment> segments, Path file) {
    List<float[]> vertices = new ArrayList<>();
    IntList triangles = new IntList();
    int earlier = 0;
    for (Segment segment : segments) {
      Mesh mesh = segment.mesh().orElseGet(() -> Isosurface.of(segment.part()));
      vertices.add(mesh.vertices());
      for (int corner : mesh.triangles()) {
        triangles.add(earlier + corner);
      }
      earlier += mesh.vertexCount();
    }
    MeshFile.write(new Mesh(Columns.concatenate(vertices), triangles.toArray()), file);
  }
}
