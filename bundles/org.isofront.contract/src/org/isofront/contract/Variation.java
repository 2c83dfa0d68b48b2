package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Convolution;

/**
 * The change of a term's energy when a front moves a little, beside the change that its speed
 * predicts.
 *
 * @param measured the difference of the energies, half a move ahead and half a move behind
 * @param predicted −∫ speed · move over the front
 */
public record Variation(double measured, double predicted) {
  /** Moves the outline of a phantom outward by a length that depends on the place in the world. */
  public static Variation of(
      Term term, Phantom phantom, ToDoubleFunction<Vec3> move, Function<ScalarMap, Front> frontAt) {
    Grid grid = phantom.grid();
    ScalarMap moves = ScalarMap.of(grid, i -> move.applyAsDouble(Phantom.position(grid, i)));
    DoubleFunction<Front> moved =
        share ->
            frontAt.apply(
                ScalarMap.of(grid, i -> phantom.depth().values()[i] + share * moves.values()[i]));
    Front front = moved.apply(0);
    term.update(front);
    FrontPoints points = front.points();
    float[] speeds = new float[points.count()];
    term.addSpeed(points, speeds);
    // A depth that is steeper than a true distance moves its outline less.
    ScalarMap slopes = Convolution.gradientMagnitude(phantom.depth());
    double predicted = 0;
    for (int i = 0; i < speeds.length; i++) {
      predicted -=
          speeds[i] * points.measures()[i] * points.sample(moves, i) / points.sample(slopes, i);
    }
    return new Variation(term.energy(moved.apply(0.5)) - term.energy(moved.apply(-0.5)), predicted);
  }

  /** Asserts that there is a change, and that the two agree within a share of it. */
  public void assertAgreesWithin(double share) {
    assertTrue(Math.abs(measured - predicted) < share * Math.abs(measured), toString());
  }
}
