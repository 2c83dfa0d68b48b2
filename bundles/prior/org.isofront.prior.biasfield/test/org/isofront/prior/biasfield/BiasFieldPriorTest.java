package org.isofront.prior.biasfield;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.State;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.Vec3;
import org.isofront.levelset.Band;
import org.isofront.model.chanvese.ChanVese;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract under Chan and Vese's model, and what the prior adds to it. */
class BiasFieldPriorTest extends ModelContract<ChanVese.Settings> {
  private static final BiasFieldPrior PRIOR = new BiasFieldPrior();

  BiasFieldPriorTest() {
    super(new ChanVese(), Approach.FROM_INSIDE);
  }

  @Override
  protected List<Term> priors(Phantom phantom, Scan scan, Shape start) {
    return List.of(PRIOR.term(scan, start, State.EMPTY, Settings.of(PRIOR)));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 48})
  void anObjectUnderARampOfFortyPercentIsRecovered(int slices) {
    Phantom ball =
        Phantom.ball(Grid.ofPixels(64, 64, slices), new Vec3(32, 32, (slices - 1) / 2.0), 21)
            .shaded((p, value) -> (100 + 25 * value) * (1 + 0.4 * (p.x() - 32) / 32));
    Scene scene = Scene.of(ball.scan(), ball.grown(-12));
    assertTrue(Outcome.of(new ChanVese(), scene).dice(ball) < 0.8);
    double dice =
        Outcome.of(
                new ChanVese(),
                scene.withPriors(priors(ball, scene.scan(), scene.start()).getFirst()))
            .dice(ball);
    assertTrue(dice > 0.97, "Dice " + dice);
  }

  @Test
  void aCurvedFieldIsDividedOut() {
    Phantom even =
        Phantom.clean(Grid.ofPixels(70, 70, 1), p -> 20 - p.minus(new Vec3(30, 35, 0)).length())
            .mapped(value -> 100 + 60 * value);
    Phantom seen =
        even.shaded((p, value) ->
            value * (1 + 0.3 * (p.y() - 34.5) / 35 - 0.2 * Math.pow((p.x() - 34.5) / 35, 2)));
    Scan scan = seen.scan();
    Term term = priors(seen, scan, new Shape(seen.truth())).getFirst();
    term.update(Band.at(seen.depth()).front());
    assertArrayEquals(
        scan.normalisation(0).apply(even.intensity()).values(),
        term.correctedChannels().orElseThrow().getFirst().values(),
        0.05f);
  }
}
