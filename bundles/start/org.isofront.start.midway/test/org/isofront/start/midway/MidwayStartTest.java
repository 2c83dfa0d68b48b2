package org.isofront.start.midway;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import java.util.function.IntPredicate;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.contract.Phantom;
import org.isofront.contract.StartContract;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

/** The contract, and the choice between the two starts. */
class MidwayStartTest extends StartContract<MidwayStart.Settings> {
  private static final Grid GRID = Grid.ofPixels(81, 81, 1);
  private static final Vec3 CENTRE = new Vec3(40, 40, 0);

  MidwayStartTest() {
    super(new MidwayStart());
  }

  private Shape from(IntPredicate background) {
    Marks seeds = Marks.of(GRID, i -> i == GRID.index(40, 40, 0) ? 1 : background.test(i) ? -1 : 0);
    Scan scan = Phantom.ball(GRID, CENTRE, 20).scan().withSeeds(seeds);
    return new MidwayStart()
        .shape(new Start.Hints(scan, Optional.empty(), Optional::empty), settings, Progress.NONE);
  }

  @Test
  void aPointInARingGivesTheCircleOfHalfItsRadius() {
    Shape shape = from(i -> Phantom.position(GRID, i).minus(CENTRE).length() > 36);
    assertTrue(shape.mask().dice(Phantom.ball(GRID, CENTRE, 18).truth()) > 0.98);
    assertFalse(shape.bubbles());
  }

  @Test
  void aStrokeOnOneSideGivesBubbles() {
    assertTrue(from(i -> GRID.coordinate(i, 0) == 70).bubbles());
  }
}
