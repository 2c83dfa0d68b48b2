package org.isofront.prior.ellipse;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.State;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.contract.Variation;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.levelset.Band;
import org.isofront.model.chanvese.ChanVese;
import org.junit.jupiter.api.Test;

/** The contract under Chan and Vese's model, and what the prior adds to it. */
class EllipsePriorTest extends ModelContract<ChanVese.Settings> {
  private static final Grid GRID = Grid.ofPixels(140, 120, 1);
  private static final EllipsePrior PRIOR = new EllipsePrior();

  EllipsePriorTest() {
    super(new ChanVese(), Approach.FROM_INSIDE);
  }

  @Override
  protected List<Term> priors(Phantom phantom, Scan scan, Shape start) {
    return List.of(PRIOR.term(scan, start, State.EMPTY, Settings.of(PRIOR)));
  }

  private static double ellipse(Vec3 point) {
    double along = 0.8 * (point.x() - 70) + 0.6 * (point.y() - 60);
    double across = 0.6 * (point.x() - 70) - 0.8 * (point.y() - 60);
    return 35 * (1 - Math.hypot(along / 48, across / 27));
  }

  private static Mask under(State state, Phantom seen) {
    Scene scene = Scene.of(seen.scan(), seen.truth());
    return Outcome.of(
            new ChanVese(),
            scene.withPriors(PRIOR.term(scene.scan(), scene.start(), state, Settings.of(PRIOR))))
        .mask();
  }

  @Test
  void aBiteALeakAndAnIslandAreMendedWhereTrueShapesAreEllipses() {
    Mask truth = Phantom.clean(GRID, EllipsePriorTest::ellipse).truth();
    Phantom seen =
        Phantom.of(
            GRID,
            p ->
                Math.max(
                    Math.min(ellipse(p), p.minus(new Vec3(85, 40, 0)).length() - 15),
                    Math.max(
                        14 - p.minus(new Vec3(50, 88, 0)).length(),
                        6 - p.minus(new Vec3(125, 12, 0)).length())));
    assertTrue(seen.truth().dice(truth) < 0.9);
    double dice =
        under(PRIOR.learn(List.of(truth), Settings.of(PRIOR), Progress.NONE), seen).dice(truth);
    assertTrue(dice > 0.98, "Dice " + dice);
  }

  @Test
  void aStarIsLeftAloneWhereTrueShapesAreStars() {
    Phantom star =
        Phantom.of(
            GRID,
            p ->
                38
                    + 12 * Math.cos(5 * Math.atan2(p.y() - 60, p.x() - 70))
                    - Math.hypot(p.x() - 70, p.y() - 60));
    assertTrue(
        under(PRIOR.learn(List.of(star.truth()), Settings.of(PRIOR), Progress.NONE), star)
                .dice(star.truth())
            > 0.99);
  }

  @Test
  void aBittenEllipsoidInThickSlicesIsMended() {
    Grid grid = Grid.ofPixels(60, 50, 16).withSpacing(new Vec3(1, 1, 3));
    ToDoubleFunction<Vec3> body =
        p -> 18 * (1 - new Vec3((p.x() - 30) / 24, (p.y() - 25) / 16, (p.z() - 23) / 18).length());
    Mask truth = Phantom.clean(grid, body).truth();
    Phantom seen =
        Phantom.of(
            grid,
            p -> Math.min(body.applyAsDouble(p), p.minus(new Vec3(30, 40, 23)).length() - 13));
    double dice =
        under(PRIOR.learn(List.of(truth), Settings.of(PRIOR), Progress.NONE), seen).dice(truth);
    assertTrue(1 - dice < (1 - seen.truth().dice(truth)) / 3, "Dice " + dice);
  }

  @Test
  void theSpeedIsTheDescentOfTheEnergy() {
    Phantom lobed =
        Phantom.clean(
            GRID,
            p ->
                40
                    + 5 * Math.cos(3 * Math.atan2(p.y() - 60, p.x() - 70))
                    - Math.hypot(p.x() - 70, p.y() - 60));
    Term term = priors(lobed, lobed.scan(), new Shape(lobed.truth())).getFirst();
    Variation.of(
            term,
            lobed,
            p -> 2 * Math.cos(3 * Math.atan2(p.y() - 60, p.x() - 70)),
            depth -> Band.at(depth).front())
        .assertAgreesWithin(0.1);
  }
}
