package org.isofront.pipeline.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.numerics.Regions;
import org.junit.jupiter.api.Test;

class FigureTest {
  private static final Grid GRID = Grid.ofPixels(80, 80, 20).withSpacing(new Vec3(0.5, 0.5, 2));
  private static final SparseLabels BLANK = SparseLabels.empty(GRID);

  @Test
  void aBallHasItsVolumeInMillimetres() {
    assertEquals(
        1,
        Figure.ball(GRID, new Vec3(40, 40, 10), 12)
                .on(BLANK, 1)
                .dense()
                .mask(label -> label == 1)
                .volume()
            / 7238,
        0.02);
  }

  @Test
  void theThinnestStrokeAcrossThickSlicesHasNoGapAndStaysInItsSlice() {
    Mask stroke =
        Figure.stroke(Plane.of(GRID).get(2), new Vec3(5, 30, 2.4), new Vec3(70, 30, 17.3), 0.25)
            .on(BLANK, 1)
            .dense()
            .mask(label -> label == 1);
    assertEquals(new Box(5, 30, 2, 71, 31, 18), stroke.bounds());
    assertEquals(
        1,
        IntStream.of(Regions.of(stroke, Regions.Connectivity.CORNERS).labels())
            .max()
            .orElseThrow());
  }

  @Test
  void aPolygonHoldsTheVoxelsWhoseCentresItEncloses() {
    List<Vec3> corners = List.of(new Vec3(9.5, 9.5, 3), new Vec3(30, 9.5, 3), new Vec3(9.5, 30, 3));
    assertEquals(
        Map.of(1, 20L * 21 / 2),
        Figure.polygon(Plane.of(GRID).getFirst(), corners).on(BLANK, 1).counts());
  }
}
