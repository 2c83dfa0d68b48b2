package org.isofront.pipeline.view;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.Reorientation;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

class SlicePainterTest {
  private static final Grid HEAD = Grid.ofPixels(20, 24, 10).withSpacing(new Vec3(1, 1, 3));
  private static final Contrast UNIT = new Contrast(0, 1);

  /** A bright block toward the patient's left, back and head. */
  private static final ScalarMap SCAN =
      ScalarMap.of(
          HEAD,
          i ->
              new Box(12, 14, 6, 18, 20, 8)
                      .contains(HEAD.coordinate(i, 0), HEAD.coordinate(i, 1), HEAD.coordinate(i, 2))
                  ? 1
                  : 0);

  @Test
  void aCubeIsSquareOnEveryPlaneAndLiesWhereTheSidesSay() {
    List<Plane> planes = Plane.of(HEAD);
    assertEquals(
        List.of("RLAP", "APSI", "RLSI"),
        planes.stream().map(plane -> String.join("", plane.sides())).toList());
    assertEquals(
        List.of(
            new Box(58, 58, 0, 82, 82, 1),
            new Box(58, 14, 0, 82, 38, 1),
            new Box(58, 14, 0, 82, 38, 1)),
        planes.stream()
            .map(plane -> paint(SCAN, plane))
            .map(rgb -> Grid.ofPixels(100, 100, 1).boundsOf(i -> rgb[i] == 0xFFFFFF))
            .toList());
  }

  @Test
  void theOrderInWhichVoxelsAreStoredChangesNoPixel() {
    for (Mat3 stored :
        List.of(
            new Mat3(new Vec3(-1, 0, 0), new Vec3(0, -1, 0), new Vec3(0, 0, 1)),
            new Mat3(new Vec3(0, 0, -1), new Vec3(1, 0, 0), new Vec3(0, -1, 0)))) {
      ScalarMap turned = Reorientation.toward(HEAD, stored).apply(SCAN);
      for (int place = 0; place < 3; place++) {
        Plane plane = Plane.of(turned.grid()).get(place);
        assertEquals(Plane.of(HEAD).get(place).sides(), plane.sides());
        assertArrayEquals(paint(SCAN, Plane.of(HEAD).get(place)), paint(turned, plane));
      }
    }
  }

  @Test
  void aPictureHasNoSidesEvenWithAPixelSize() {
    assertEquals(
        List.of(),
        Plane.of(Grid.ofPixels(9, 9, 1).withSpacing(Vec3.ONES.times(0.2))).getFirst().sides());
  }

  @Test
  void aDifferenceTellsExcessFromWhatIsMissing() {
    Grid grid = Grid.ofPixels(4, 1, 1);
    Viewport view = new Viewport(Plane.of(grid).getFirst(), 0, new Vec3(1.5, 0, 0), 1, 4, 1);
    Tint difference = Tint.difference((x, _, _) -> x % 2, (x, _, _) -> x / 2, 1);
    assertArrayEquals(
        new int[] {0, Tint.EXCESS, Tint.MISSING, 0},
        new SlicePainter(view, 1).paint(List.of(new float[4]), UNIT, List.of(difference), 0).rgb());
  }

  @Test
  void aMapOnAFlippedCropIsReadAtItsPlaceInTheWorld() {
    Lookup lookup =
        new Lookup(
            Reorientation.toward(
                    HEAD.crop(new Box(10, 10, 5, 20, 24, 10)),
                    new Mat3(new Vec3(0, -1, 0), new Vec3(1, 0, 0), new Vec3(0, 0, 1)))
                .apply(SCAN.crop(new Box(10, 10, 5, 20, 24, 10))),
            HEAD);
    assertEquals(
        List.of(1f, 0f, Float.NaN),
        List.of(lookup.at(12, 19, 6), lookup.at(12, 20, 6), lookup.at(9, 19, 6)));
  }

  private static int[] paint(ScalarMap scan, Plane plane) {
    Grid grid = scan.grid();
    int slice = (int) Math.round(grid.voxel(HEAD.world(new Vec3(14, 16, 7))).get(plane.normal()));
    Viewport view =
        new Viewport(plane, slice, Vec3.of(axis -> (grid.size(axis) - 1) / 2.0), 4, 100, 100);
    return new SlicePainter(view, 1).paint(List.of(scan.values()), UNIT, List.of(), 0).rgb();
  }
}
