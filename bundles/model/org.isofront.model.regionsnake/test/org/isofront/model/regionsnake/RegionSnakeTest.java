package org.isofront.model.regionsnake;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.isofront.api.Progress;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.contract.Speckle;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.model.snake.Snake;
import org.junit.jupiter.api.Test;

/** The contract, and what sets this model apart. */
class RegionSnakeTest extends ModelContract<RegionSnake.Settings> {
  private static final Grid GRID = Grid.ofPixels(128, 128, 1);
  private static final Vec3 CENTRE = new Vec3(63.7, 64.2, 0);

  RegionSnakeTest() {
    super(new RegionSnake(), Approach.FROM_INSIDE);
  }

  @Test
  void findsASpeckledRegionThatHasNoEdges() {
    Phantom speckled = Speckle.of(Phantom.ball(GRID, CENTRE, 38), 1.5);
    Scene scene = Scene.of(speckled.scan(), speckled.grown(-22));
    double dice = Outcome.of(new RegionSnake(), scene).dice(speckled);
    assertTrue(dice > 0.95, "Dice is " + dice);
    assertTrue(Outcome.of(new Snake(), scene, "balloon=0.5").dice(speckled) < 0.8);
  }

  @Test
  void anOpenLineIsRefused() {
    Shape line = new Shape(new Mask(GRID), List.of(new Curve(List.of(Vec3.ZERO, CENTRE), false)));
    Scene scene =
        new Scene(
            Phantom.ball(GRID, CENTRE, 20).scan(),
            line,
            Optional.empty(),
            List.of(),
            Progress.NONE);
    assertThrows(InputException.class, () -> Outcome.of(new RegionSnake(), scene));
  }
}
