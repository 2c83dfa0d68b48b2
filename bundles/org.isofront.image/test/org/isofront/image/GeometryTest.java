package org.isofront.image;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class GeometryTest {
  private static final Mat3 TILTED =
      new Mat3(
          new Vec3(0, 0.94, 0.342).unit(), new Vec3(-1, 0, 0), new Vec3(0, -0.342, 0.94).unit());
  private static final Grid GRID =
      new Grid(5, 4, 3, new Vec3(0.7, 0.9, 1.2), new Vec3(-90, 12, 40), TILTED, Unit.MILLIMETRE);

  @Test
  void voxelUndoesWorld() {
    Vec3 voxel = new Vec3(1.5, -2, 7);
    assertEquals(0, GRID.voxel(GRID.world(voxel)).minus(voxel).length(), 1e-9);
  }

  @Test
  void aCropStaysWhereItIs() {
    Box box = new Box(1, 2, 1, 4, 4, 3);
    assertEquals(box, GRID.covering(GRID.crop(box)));
    assertEquals(box, GRID.covering(GRID.crop(box).resized(_ -> 7)));
  }

  @Test
  void reorientingMovesNoVoxelInTheWorld() {
    ScalarMap indices = Reorientation.canonical(GRID).apply(ScalarMap.of(GRID, i -> i));
    for (int i = 0; i < GRID.voxelCount(); i++) {
      assertEquals(
          0, place(indices.grid(), i).minus(place(GRID, (int) indices.values()[i])).length(), 1e-9);
    }
    assertEquals(new Vec3(1, 0, 0), indices.grid().direction().x().plus(Vec3.ZERO));
  }

  @Test
  void aShiftedGridIsRefusedByItsShift() {
    Grid shifted =
        new Grid(
            5,
            4,
            3,
            GRID.spacing(),
            GRID.origin().plus(new Vec3(3, 4, 0)),
            TILTED,
            Unit.MILLIMETRE);
    assertTrue(
        assertThrows(InputException.class, () -> Reorientation.align(shifted, GRID, "they"))
            .getMessage()
            .contains("shifted by 5 mm"));
  }

  @Test
  void interpolationIsExactOnARamp() {
    ScalarMap ramp =
        ScalarMap.of(
            GRID,
            i -> GRID.coordinate(i, 0) + 10 * GRID.coordinate(i, 1) + 100 * GRID.coordinate(i, 2));
    assertEquals(1.25 + 25 + 50, ramp.interpolate(1.25, 2.5, 0.5), 1e-4);
  }

  private static Vec3 place(Grid grid, int index) {
    return grid.world(Vec3.of(axis -> grid.coordinate(index, axis)));
  }
}
