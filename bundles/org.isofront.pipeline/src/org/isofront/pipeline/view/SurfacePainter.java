package org.isofront.pipeline.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.Vec3;
import org.isofront.pipeline.report.LabelColours;
import org.isofront.pipeline.report.Picture;

/** Paints lit surfaces by a depth buffer, with Gouraud's shading and four samples per pixel. */
public final class SurfacePainter {
  private static final Vec3 LIGHT = new Vec3(-0.4, -0.55, 0.75).unit();
  private static final Vec3 HALFWAY = LIGHT.plus(new Vec3(0, 0, 1)).unit();

  private final Picture picture;
  private final float[] depths;
  private final Mat3 seen;
  private final Vec3 centre;
  private final double scale;

  /** A vertex on the screen, with its colour. */
  private record Corner(float x, float y, float depth, int rgb) {}

  /** Prepares a picture that the grid of a scene fits at any turn. */
  public SurfacePainter(Camera camera, Grid scene, int width, int height, int background) {
    picture = new Picture(2 * width, 2 * height, new int[4 * width * height]);
    Arrays.fill(picture.rgb(), background);
    depths = new float[picture.rgb().length];
    Arrays.fill(depths, Float.NEGATIVE_INFINITY);
    seen = Mat3.ofColumns(axis -> camera.see(Mat3.IDENTITY.column(axis)));
    centre = scene.world(Vec3.of(axis -> (scene.size(axis) - 1) / 2.0));
    scale =
        camera.zoom()
            * 2.2
            * Math.min(width, height)
            / Vec3.of(axis -> scene.size(axis) * scene.spacing().get(axis)).length();
  }

  public Picture paint(List<Solid> solids, IntUnaryOperator colours) {
    for (Solid solid : solids) {
      int colour = colours.applyAsInt(solid.label());
      Corner[] corners = new Corner[solid.mesh().vertexCount()];
      Arrays.setAll(corners, vertex -> corner(solid, vertex, colour));
      int[] triangles = solid.mesh().triangles();
      for (int t = 0; t < triangles.length; t += 3) {
        fill(corners[triangles[t]], corners[triangles[t + 1]], corners[triangles[t + 2]]);
      }
    }
    return halved();
  }

  /** Returns the mean of each block of 2 x 2 samples. */
  private Picture halved() {
    int row = picture.width();
    int[] fine = picture.rgb();
    int[] rgb = new int[fine.length / 4];
    for (int i = 0; i < rgb.length; i++) {
      int first = 2 * i + 2 * i / row * row;
      rgb[i] =
          mean(mean(fine[first], fine[first + 1]), mean(fine[first + row], fine[first + row + 1]));
    }
    return new Picture(row / 2, picture.height() / 2, rgb);
  }

  private static int mean(int one, int other) {
    return one == other ? one : LabelColours.blend(one, other, 0.5);
  }

  private Corner corner(Solid solid, int vertex, int colour) {
    Vec3 place = seen.times(solid.mesh().vertex(vertex).minus(centre)).times(scale);
    Vec3 normal = seen.times(Vec3.of(axis -> solid.normals()[3 * vertex + axis]));
    double diffuse = 0.2 + 0.6 * Math.max(0, normal.dot(LIGHT)) + 0.2 * Math.max(0, normal.z());
    double gloss = 0.35 * Math.pow(Math.max(0, normal.dot(HALFWAY)), 30);
    return new Corner(
        (float) place.x() + picture.width() / 2f,
        (float) place.y() + picture.height() / 2f,
        (float) place.z(),
        LabelColours.blend(LabelColours.blend(0, colour, diffuse), 0xFFFFFF, gloss));
  }

  /** With y pointing down, a triangle that faces the viewer has a negative area. */
  private void fill(Corner a, Corner b, Corner c) {
    float area = area(a, b, c.x, c.y);
    if (area >= 0) {
      return;
    }
    int right = Math.min(picture.width() - 1, (int) Math.max(a.x, Math.max(b.x, c.x)));
    int bottom = Math.min(picture.height() - 1, (int) Math.max(a.y, Math.max(b.y, c.y)));
    for (int y = Math.max(0, (int) Math.min(a.y, Math.min(b.y, c.y))); y <= bottom; y++) {
      for (int x = Math.max(0, (int) Math.min(a.x, Math.min(b.x, c.x))); x <= right; x++) {
        float ofA = area(b, c, x, y) / area;
        float ofB = area(c, a, x, y) / area;
        float ofC = 1 - ofA - ofB;
        float depth = ofA * a.depth + ofB * b.depth + ofC * c.depth;
        int pixel = x + y * picture.width();
        if (Math.min(ofA, Math.min(ofB, ofC)) >= -1e-3 && depth > depths[pixel]) {
          depths[pixel] = depth;
          picture.rgb()[pixel] =
              LabelColours.blend(
                  LabelColours.blend(a.rgb, b.rgb, weight(ofB / (ofA + ofB))), c.rgb, weight(ofC));
        }
      }
    }
  }

  private static double weight(float share) {
    return share > 0 ? Math.min(share, 1) : 0;
  }

  private static float area(Corner from, Corner to, float x, float y) {
    return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  }
}
