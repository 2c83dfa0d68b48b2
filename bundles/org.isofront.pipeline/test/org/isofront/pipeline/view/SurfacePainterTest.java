package org.isofront.pipeline.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

class SurfacePainterTest {
  private static final Grid GRID = Grid.ofPixels(60, 30, 15).withSpacing(new Vec3(1, 1, 2));

  @Test
  void theNearerOfTwoBallsHidesTheOtherWithADiscOfItsRadius() {
    SparseLabels balls =
        Figure.ball(GRID, new Vec3(45, 14.5, 7), 12)
            .on(Figure.ball(GRID, new Vec3(14, 14.5, 7), 10).on(SparseLabels.empty(GRID), 1), 2);
    Camera fromTheLeft = new Camera(Math.PI / 2, 0, 1);
    int[] rgb =
        new SurfacePainter(fromTheLeft, GRID, 200, 200, 0)
            .paint(Solid.of(balls), label -> label == 1 ? 0xFF0000 : 0x0000FF)
            .rgb();
    double radius = 12 * 1.1 * 200 / new Vec3(60, 30, 30).length();
    assertEquals(0, IntStream.of(rgb).filter(pixel -> pixel >> 16 > (pixel & 0xFF)).count());
    assertEquals(
        1,
        IntStream.of(rgb).filter(pixel -> pixel != 0).count() / (Math.PI * radius * radius),
        0.07);
  }

  @Test
  void aSingleVoxelHasASurface() {
    SparseLabels dot = Figure.block(Box.ofVoxel(0, 0, 0)).on(SparseLabels.empty(GRID), 1);
    assertEquals(8, Solid.of(dot).getFirst().mesh().triangleCount());
  }
}
