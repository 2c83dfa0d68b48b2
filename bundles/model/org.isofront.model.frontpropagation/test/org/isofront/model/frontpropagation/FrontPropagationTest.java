package org.isofront.model.frontpropagation;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.isofront.api.model.Scene;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.junit.jupiter.api.Test;

/** The contract, and the other direction. */
class FrontPropagationTest extends ModelContract<FrontPropagation.Settings> {
  FrontPropagationTest() {
    super(new FrontPropagation(), Approach.FROM_INSIDE);
  }

  @Test
  void aFrontMovingInwardSplitsAroundTwoObjects() {
    Phantom two =
        Phantom.of(
            Grid.ofPixels(90, 60, 1), p -> 14 - Math.hypot(Math.abs(p.x() - 45) - 20, p.y() - 30));
    assertTrue(
        Outcome.of(new FrontPropagation(), Scene.of(two.scan(), two.grown(9)), "direction=inward")
                .dice(two)
            > 0.96);
  }
}
