package org.isofront.classifier.propagation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.contract.Phantom;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Ellipse;
import org.isofront.numerics.Logistic;
import org.junit.jupiter.api.Test;

class PropagationTest {
  private static final Grid GRID = Grid.ofPixels(120, 100, 1);
  private static final Marks STROKE_AND_FRAME =
      Marks.of(
          GRID,
          i ->
              holds(new Box(50, 49, 0, 70, 52, 1), i)
                  ? 1
                  : holds(new Box(4, 4, 0, 116, 96, 1), i)
                          && !holds(new Box(5, 5, 0, 115, 95, 1), i)
                      ? -1
                      : 0);

  @Test
  void aWalkAcrossAFlatStripIsLinear() {
    Grid strip = Grid.ofPixels(11, 4, 1);
    Marks ends = Marks.of(strip, i -> i % 11 == 0 ? 1 : i % 11 == 10 ? -1 : 0);
    float[] logOdds =
        RandomWalk.logOdds(
            List.of(new ScalarMap(strip)), 8, ends, ends.object().indicator(), Progress.NONE);
    for (int x = 1; x < 10; x++) {
      assertEquals(1 - x / 10.0, Logistic.sigmoid(logOdds[11 + x]), 1e-3);
    }
  }

  @Test
  void aRegionWithContrastKeepsItsCorners() {
    Phantom square =
        Phantom.of(GRID, p -> 30 - Math.max(Math.abs(p.x() - 60), Math.abs(p.y() - 50)));
    assertTrue(segment(square.scan()).dice(square.grown(0.1)) > 0.96);
  }

  @Test
  void aBrokenRingAroundNothingSpecialIsClosedAsAnEllipse() {
    ScalarMap depth = new Ellipse(60, 50, 45, 34, 3).depth(GRID);
    Random random = new Random(1);
    ScalarMap image =
        ScalarMap.of(
            GRID,
            i ->
                (Math.abs(depth.values()[i]) < 1.5 && Math.abs(GRID.coordinate(i, 1) - 50) > 12
                        ? 3
                        : 0)
                    + random.nextGaussian());
    assertTrue(segment(Scan.of(Image.of(image))).dice(depth.above(0)) > 0.93);
  }

  private static Mask segment(Scan scan) {
    Propagation propagation = new Propagation();
    return propagation
        .logOdds(scan.withSeeds(STROKE_AND_FRAME), Settings.of(propagation), Progress.NONE)
        .above(0);
  }

  private static boolean holds(Box box, int index) {
    return box.contains(GRID.coordinate(index, 0), GRID.coordinate(index, 1), 0);
  }

  @Test
  void aThinWallBelongsToWhatItEncloses() {
    ScalarMap depth = new Ellipse(60, 50, 45, 34, 3).depth(GRID);
    Random random = new Random(2);
    ScalarMap image =
        ScalarMap.of(
            GRID,
            i ->
                (Math.abs(depth.values()[i] - 2) < 2 ? 2 : depth.values()[i] < 0 ? 0.5 : 0)
                    + random.nextGaussian());
    assertTrue(
        EnclosingEllipse.find(image, STROKE_AND_FRAME).depth().above(0).dice(depth.above(0))
            > 0.98);
  }
}
