package org.isofront.pipeline.round;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mat3;
import org.isofront.image.Reorientation;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

class TransferTest {
  @Test
  void aLoneSeedReachesAHugeVoxelInAnotherOrder() {
    Grid fine = Grid.ofPixels(800, 800, 1).withSpacing(Vec3.ONES);
    Marks click = Marks.of(fine, i -> i == fine.index(100, 100, 0) ? Marks.OBJECT : Marks.UNMARKED);
    Mat3 mirrored = Mat3.ofColumns(axis -> Mat3.IDENTITY.column(axis).times(axis == 0 ? -1 : 1));
    Grid coarse = Reorientation.toward(fine.resized(axis -> axis < 2 ? 2 : 1), mirrored).target();
    assertArrayEquals(new byte[] {0, Marks.OBJECT, 0, 0}, Transfer.move(click, coarse).signs());
  }
}
