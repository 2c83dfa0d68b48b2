package org.isofront.pipeline.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

class OverlayTest {
  @Test
  void theHeadIsUpAndThickSlicesAreStretched() {
    Grid grid = Grid.ofPixels(20, 20, 5).withSpacing(new Vec3(1, 1, 4));
    Picture picture =
        new Overlay(
                Image.of(new ScalarMap(grid)),
                LabelMap.of(grid, i -> grid.coordinate(i, 2) == 4 ? 1 : 0))
            .draw(100);
    int last = picture.width() - 1;
    assertEquals(100, picture.height());
    assertEquals(LabelColours.of(1), picture.rgb()[19 * picture.width() + last]);
    assertEquals(0x808080, picture.rgb()[20 * picture.width() + last]);
  }
}
