package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Mat3;
import org.isofront.image.Mesh;
import org.isofront.image.ScalarMap;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

/** Masks to meshes and outlines, and back. */
class IsosurfaceTest {
  private static final Grid MIRRORED =
      new Grid(
          9,
          8,
          7,
          new Vec3(0.7, 0.9, 3),
          new Vec3(-90, 12, 40),
          new Mat3(new Vec3(0, 1, 0), new Vec3(1, 0, 0), new Vec3(0, 0, 1)),
          Unit.MILLIMETRE);

  private static Mask random(Grid grid, int seed) {
    Random random = new Random(seed);
    return Mask.of(grid, _ -> random.nextBoolean());
  }

  @Test
  void everyEdgeOfARandomMasksSurfaceIsWalkedOnceEachWay() {
    for (int seed = 0; seed < 10; seed++) {
      int[] triangles = Isosurface.of(random(MIRRORED, seed)).triangles();
      Set<List<Integer>> edges = new HashSet<>();
      for (int i = 0; i < triangles.length; i++) {
        assertTrue(edges.add(List.of(triangles[i], triangles[i - i % 3 + (i + 1) % 3])));
      }
      edges.forEach(edge -> assertTrue(edges.contains(edge.reversed())));
    }
  }

  @Test
  void fillingTheSurfaceOrTheOutlinesGivesTheMaskBack() {
    for (Grid grid : List.of(MIRRORED, Grid.ofPixels(9, 8, 7), Grid.ofPixels(12, 9, 1))) {
      Mask mask = random(grid, 1);
      assertArrayEquals(mask.inside(), Filling.of(Isosurface.of(mask), grid).inside());
      assertArrayEquals(mask.inside(), Filling.of(Outlines.of(mask), grid).inside());
    }
  }

  @Test
  void theZeroLevelOfADistanceLiesOnTheSphere() {
    Grid grid = Grid.ofPixels(24, 24, 24);
    Vec3 centre = new Vec3(11.3, 12.1, 11.6);
    ScalarMap distance =
        ScalarMap.of(grid, i -> 9 - Vec3.of(a -> grid.coordinate(i, a)).minus(centre).length());
    float[] values = distance.values();
    Mesh mesh =
        Isosurface.of(
            distance.above(0),
            (voxel, axis) -> values[voxel] / (values[voxel] - values[voxel + grid.stride(axis)]));
    for (int i = 0; i < mesh.vertexCount(); i++) {
      assertEquals(9, mesh.vertex(i).minus(centre).length(), 0.06);
    }
  }

  @Test
  void anEmptyMaskHasNoSurface() {
    assertEquals(0, Isosurface.of(new Mask(MIRRORED)).triangleCount());
  }
}
