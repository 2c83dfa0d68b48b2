package org.isofront.model.continuouscrf;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.Status;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.contract.PhantomEvidence;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.junit.jupiter.api.Test;

/** The contract, and what the default pipelines ask of their last stage. */
class ContinuousCrfTest extends ModelContract<ContinuousCrf.Settings> {
  ContinuousCrfTest() {
    super(new ContinuousCrf(), Approach.FROM_INSIDE);
  }

  private static Scene scene(Mask start, ScalarMap logOdds) {
    return new Scene(
        Scan.of(Image.of(logOdds)),
        new Shape(start),
        Optional.of(PhantomEvidence.of(logOdds, logOdds)),
        List.of(),
        Progress.NONE);
  }

  private static Mask boxes(Grid grid, Box... boxes) {
    return Mask.of(
        grid,
        i ->
            Arrays.stream(boxes)
                .anyMatch(box ->
                    box.contains(
                        grid.coordinate(i, 0), grid.coordinate(i, 1), grid.coordinate(i, 2))));
  }

  @Test
  void keepsASheetALineAndAVoxelThatTheEvidenceSupports() {
    Mask parts =
        boxes(
            Grid.ofPixels(30, 30, 30),
            new Box(3, 3, 3, 25, 25, 4),
            new Box(5, 5, 10, 25, 6, 11),
            Box.ofVoxel(20, 20, 20));
    Outcome outcome =
        Outcome.of(
            new ContinuousCrf(),
            scene(parts, parts.indicator().map(inside -> inside > 0 ? 1.5 : -4)));
    assertArrayEquals(parts.inside(), outcome.mask().inside());
  }

  @Test
  void dropsALineThatTheEvidenceOpposes() {
    Mask line = boxes(Grid.ofPixels(30, 30, 30), new Box(5, 5, 10, 25, 6, 11));
    assertEquals(
        Status.VANISHED,
        Outcome.of(new ContinuousCrf(), scene(line, ScalarMap.filled(line.grid(), -0.2f)))
            .status());
  }

  @Test
  void settlesQuicklyFromNearlyRightLabelsAndFindsTheFrontWithinAVoxel() {
    Phantom ball = Phantom.ball(Grid.ofPixels(40, 40, 40), new Vec3(19.3, 19.6, 20.1), 14);
    Outcome outcome =
        Outcome.of(new ContinuousCrf(), scene(ball.truth(), ball.depth().map(depth -> 4 * depth)));
    assertTrue(outcome.steps() <= 3, "steps: " + outcome.steps());
    // The log-odds 4 · depth balance the curvature 2 / 14 at this depth.
    double rest = 2.0 / 14 / 4;
    float[] distances = outcome.evolution().front().distance().values();
    for (int i = 0; i < distances.length; i++) {
      if (Math.abs(ball.depth().values()[i]) < 0.5) {
        assertEquals(ball.depth().values()[i] - rest, distances[i], 0.1);
      }
    }
  }

  @Test
  void theEnergyOfABoxIsThatOfTheDiscreteField() {
    Grid grid = Grid.ofPixels(70, 70, 50).withSpacing(new Vec3(1, 1, 2));
    Mask box = boxes(grid, new Box(5, 5, 5, 65, 65, 45));
    double faces = 2 * 60 * 60 + 4 * 60 * 80;
    double energy =
        new ContinuousCrf()
            .start(scene(box, ScalarMap.filled(grid, 0.02f)), Settings.of(new ContinuousCrf()))
            .energy();
    // Only the box's edges differ, which the level set bevels.
    assertEquals(faces - 0.02 * box.volume(), energy, 0.02 * faces);
  }
}
