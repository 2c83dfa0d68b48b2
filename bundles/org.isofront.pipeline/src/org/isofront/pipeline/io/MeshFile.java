package org.isofront.pipeline.io;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.isofront.image.InputException;
import org.isofront.image.Mesh;
import org.isofront.image.Vec3;

/** Writes surfaces in world coordinates, as binary STL or as Wavefront OBJ. */
public final class MeshFile {
  private static final int STL_HEADER_BYTES = 80;
  private static final int STL_TRIANGLE_BYTES = 50;

  /** 3D Slicer reads the frame from these words in a file's header. */
  private static final String HEADER = "Isofront surface. SPACE=LPS";

  private MeshFile() {}

  /** Refuses, before any work is spent, a name that ends in neither .stl nor .obj. */
  public static void checkName(Path file) {
    if (!endsWith(file, ".stl") && !endsWith(file, ".obj")) {
      throw new InputException(file + " names no format for a mesh; end it in .stl or .obj");
    }
  }

  public static void write(Mesh mesh, Path file) {
    checkName(file);
    if (endsWith(file, ".stl")) {
      AtomicFiles.writeBytes(file, stl(mesh));
    } else {
      AtomicFiles.writeString(file, obj(mesh));
    }
  }

  private static boolean endsWith(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }

  private static byte[] stl(Mesh mesh) {
    int body = Math.multiplyExact(STL_TRIANGLE_BYTES, mesh.triangleCount());
    ByteBuffer bytes =
        ByteBuffer.allocate(STL_HEADER_BYTES + Integer.BYTES + body).order(ByteOrder.LITTLE_ENDIAN);
    bytes.put(HEADER.getBytes(StandardCharsets.US_ASCII));
    bytes.position(STL_HEADER_BYTES).putInt(mesh.triangleCount());
    int[] corners = mesh.triangles();
    for (int t = 0; t < corners.length; t += 3) {
      Vec3 a = mesh.vertex(corners[t]);
      Vec3 b = mesh.vertex(corners[t + 1]);
      Vec3 c = mesh.vertex(corners[t + 2]);
      for (Vec3 vector : List.of(b.minus(a).cross(c.minus(a)).unit(), a, b, c)) {
        bytes
            .putFloat((float) vector.x())
            .putFloat((float) vector.y())
            .putFloat((float) vector.z());
      }
      bytes.putShort((short) 0);
    }
    return bytes.array();
  }

  private static String obj(Mesh mesh) {
    StringBuilder text = new StringBuilder("# " + HEADER);
    for (int i = 0; i < mesh.vertices().length; i++) {
      text.append(i % 3 == 0 ? "\nv " : " ").append(mesh.vertices()[i]);
    }
    for (int i = 0; i < mesh.triangles().length; i++) {
      text.append(i % 3 == 0 ? "\nf " : " ").append(mesh.triangles()[i] + 1);
    }
    return text.append('\n').toString();
  }
}
