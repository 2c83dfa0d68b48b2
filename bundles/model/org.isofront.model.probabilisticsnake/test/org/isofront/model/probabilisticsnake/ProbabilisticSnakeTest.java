package org.isofront.model.probabilisticsnake;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.DoubleUnaryOperator;
import org.isofront.api.State;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Term;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.contract.Speckle;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.isofront.prior.ellipse.EllipsePrior;
import org.junit.jupiter.api.Test;

/** The contract, and what sets this model apart. */
class ProbabilisticSnakeTest extends ModelContract<ProbabilisticSnake.Settings> {
  private static final Grid GRID = Grid.ofPixels(128, 128, 1);
  private static final Vec3 CENTRE = new Vec3(63.7, 64.2, 0);

  ProbabilisticSnakeTest() {
    super(new ProbabilisticSnake(), Approach.FROM_INSIDE);
  }

  @Test
  void findsASpeckledRegionThatHasNoEdges() {
    Phantom speckled = Speckle.of(Phantom.ball(GRID, CENTRE, 38), 1.5);
    Scene scene = Scene.of(speckled.scan(), speckled.grown(-22));
    double dice = Outcome.of(new ProbabilisticSnake(), scene).dice(speckled);
    assertTrue(dice > 0.95, "Dice is " + dice);
  }

  @Test
  void raisingTheEllipsePriorMendsAMissingStretchOfBoundary() {
    Phantom ellipse =
        Phantom.of(GRID, p -> 28 * (1 - Math.hypot((p.x() - 64) / 44, (p.y() - 64) / 28)));
    Phantom faded =
        Speckle.of(
            Phantom.of(
                GRID,
                p ->
                    Math.min(
                        ellipse.depth().interpolate(p.x(), p.y(), 0),
                        Math.hypot(p.x() - 84, p.y() - 38) - 20)),
            3);
    Scene scene = Scene.of(faded.scan(), ellipse.grown(-14));
    DoubleUnaryOperator dice =
        weight -> {
          EllipsePrior prior = new EllipsePrior();
          Term term =
              prior.term(
                  scene.scan(), scene.start(), State.EMPTY, new EllipsePrior.Settings(weight));
          return Outcome.of(new ProbabilisticSnake(), scene.withPriors(term)).dice(ellipse);
        };
    assertTrue(dice.applyAsDouble(0.05) < 0.95);
    assertTrue(dice.applyAsDouble(1) > 0.97);
  }
}
