package org.isofront.model.gvfsnake;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Curve;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.isofront.model.snake.Snake;
import org.isofront.numerics.Filling;
import org.junit.jupiter.api.Test;

/** The contract, and what sets this model apart. */
class GvfSnakeTest extends ModelContract<GvfSnake.Settings> {
  private static final Grid GRID = Grid.ofPixels(128, 128, 1);
  private static final Vec3 CENTRE = new Vec3(63.7, 64.2, 0);

  GvfSnakeTest() {
    super(new GvfSnake(), Approach.FROM_INSIDE);
  }

  @Test
  void entersAConcavityWhereThePlainSnakeDoesNot() {
    ToDoubleFunction<Vec3> block = p -> 36.5 - Math.max(Math.abs(p.x() - 64), Math.abs(p.y() - 64));
    ToDoubleFunction<Vec3> notch = p -> 9.5 - Math.hypot(p.x() - 64, Math.max(0, p.y() - 70));
    Phantom u = Phantom.of(GRID, p -> Math.min(block.applyAsDouble(p), -notch.applyAsDouble(p)));
    Scene scene = Scene.of(u.scan(), Phantom.of(GRID, block).grown(3));
    Outcome flowed = Outcome.of(new GvfSnake(), scene);
    assertFalse(flowed.mask().get(64, 75, 0));
    assertTrue(flowed.dice(u) > 0.98);
    assertTrue(Outcome.of(new Snake(), scene).mask().get(64, 50, 0));
  }

  @Test
  void eightPointsAroundAStarGainPointsAndFindItsArms() {
    Phantom star =
        Phantom.of(
            GRID,
            p -> {
              Vec3 d = p.minus(CENTRE);
              return 34 + 14 * Math.cos(5 * Math.atan2(d.y(), d.x())) - d.length();
            });
    List<Curve> octagon =
        List.of(
            new Curve(
                IntStream.range(0, 8)
                    .mapToObj(k ->
                        CENTRE.plus(
                            new Vec3(Math.cos(k * Math.PI / 4), Math.sin(k * Math.PI / 4), 0)
                                .times(58)))
                    .toList(),
                true));
    Shape start = new Shape(Filling.of(octagon, GRID), octagon);
    Outcome outcome =
        Outcome.of(
            new GvfSnake(),
            new Scene(star.scan(), start, Optional.empty(), List.of(), Progress.NONE));
    assertTrue(outcome.evolution().front().curves().getFirst().points().size() > 100);
    assertTrue(outcome.dice(star) >= 0.95, "Dice is " + outcome.dice(star));
  }
}
