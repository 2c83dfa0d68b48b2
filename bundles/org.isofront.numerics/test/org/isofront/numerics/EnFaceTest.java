package org.isofront.numerics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Optional;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.samples.GeneratedAtrophy;
import org.junit.jupiter.api.Test;

class EnFaceTest {
  @Test
  void viewsAreMeansAlongTheAxisAcrossTheLayers() {
    Grid grid = Grid.ofPixels(3, 5, 2).withSpacing(new Vec3(0.1, 0.2, 0.3));
    Image volume =
        Image.of(
            ScalarMap.of(
                grid,
                i ->
                    grid.coordinate(i, 0)
                        + 100 * grid.coordinate(i, 1)
                        + 10 * grid.coordinate(i, 2)));
    EnFace views = EnFace.of(volume, Optional.empty(), false);
    assertEquals(0.1 * 0.3, views.plane().voxelVolume(), 1e-12);
    assertArrayEquals(new float[] {100, 101, 102, 110, 111, 112}, views.at(1).values());
    assertArrayEquals(views.at(2).values(), views.overAllDepths().values());
    assertArrayEquals(views.at(3).values(), EnFace.of(volume, Optional.of(1), true).at(1).values());
    assertArrayEquals(
        new float[] {150, 251, 352, 410, 411, 412},
        views.along(ScalarMap.of(views.plane(), i -> i), 1, 2).values());
    assertThrows(InputException.class, () -> views.at(5));
  }

  @Test
  void theEpitheliumIsFollowedWithinAVoxelAndAHalfAcrossAtrophy() {
    assertArrayEquals(
        GeneratedAtrophy.epithelium().values(),
        EnFace.of(Image.of(new GeneratedAtrophy(3).volume()), Optional.empty(), false)
            .pigmentEpithelium()
            .values(),
        1.5f);
  }
}
