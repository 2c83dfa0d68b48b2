package org.isofront.start.threshold;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.isofront.api.Progress;
import org.isofront.api.Service;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

/** The start with and without a mask from the user. */
class ThresholdStartTest {
  private static final Phantom DISC =
      Phantom.ball(Grid.ofPixels(50, 50, 1), new Vec3(25, 25, 0), 15);

  private static Mask start(Optional<Shape> given) {
    return new ThresholdStart()
        .shape(
            new Start.Hints(DISC.scan(), given, Optional::empty), new Service.None(), Progress.NONE)
        .mask();
  }

  @Test
  void withoutHintsTheBrightPartIsTheStart() {
    assertTrue(start(Optional.empty()).dice(DISC.truth()) > 0.98);
  }

  @Test
  void aGivenMaskComesFirst() {
    assertEquals(1, start(Optional.of(new Shape(DISC.grown(-9)))).dice(DISC.grown(-9)));
  }
}
