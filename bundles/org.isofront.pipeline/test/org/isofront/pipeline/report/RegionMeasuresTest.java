package org.isofront.pipeline.report;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionMeasuresTest {
  private static LabelMap ellipsoid(Grid grid, Vec3 centre, Vec3 radii) {
    return LabelMap.of(
        grid,
        i ->
            Vec3.of(axis ->
                    (grid.coordinate(i, axis) * grid.spacing().get(axis) - centre.get(axis))
                        / radii.get(axis))
                        .length()
                    <= 1
                ? 7
                : 0);
  }

  private static List<RegionMeasures> measure(LabelMap labels, boolean byParts) {
    return RegionMeasures.of(Image.of(ScalarMap.of(labels.grid(), i -> i)), labels, byParts);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "0.5, 3"})
  void aBallHasItsVolumeAndSurfaceAtAnySpacing(double inPlane, double thickness) {
    Grid grid = Grid.ofPixels(72, 72, 36).withSpacing(new Vec3(inPlane, inPlane, thickness));
    RegionMeasures ball =
        measure(ellipsoid(grid, new Vec3(17.3, 16.1, 15.7), Vec3.ONES.times(12)), false).getFirst();
    assertEquals(1, ball.volume() / (4 * Math.PI / 3 * 1728), 0.01);
    assertEquals(1, ball.surface() / (4 * Math.PI * 144), 0.02);
    assertEquals(1, ball.sphericity(), 0.02);
    assertEquals(0, ball.centroid().minus(new Vec3(17.3, 16.1, 15.7)).length(), 0.1);
    ball.axes().forEach(axis -> assertEquals(24, axis, 0.5));
  }

  @Test
  void anEllipseHasItsAxesAndRamanujansPerimeter() {
    RegionMeasures ellipse =
        measure(
                ellipsoid(Grid.ofPixels(90, 50, 1), new Vec3(44.2, 24.6, 0), new Vec3(40, 20, 1)),
                false)
            .getFirst();
    assertArrayEquals(
        new double[] {80, 40},
        ellipse.axes().stream().mapToDouble(Double::doubleValue).toArray(),
        0.3);
    assertEquals(Math.PI * (180 - Math.sqrt(140 * 100)), ellipse.surface(), 2);
  }

  @Test
  void partsOfALabelAreMeasuredApart() {
    List<RegionMeasures> parts =
        measure(new LabelMap(Grid.ofPixels(7, 1, 1), new short[] {3, 3, 3, 0, 0, 3, 5}), true);
    assertEquals(
        List.of("3.1:3", "3.2:1", "5.1:1"),
        parts.stream()
            .map(part -> part.label() + "." + part.part() + ":" + part.voxels())
            .toList());
    assertEquals(
        new RegionMeasures.Intensities(1, 1, 0, 1, 2), parts.getFirst().intensities().getFirst());
  }
}
