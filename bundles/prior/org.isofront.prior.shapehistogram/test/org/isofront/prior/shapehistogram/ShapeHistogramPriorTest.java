package org.isofront.prior.shapehistogram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Settings;
import org.isofront.api.State;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;
import org.isofront.contract.ModelContract;
import org.isofront.contract.Outcome;
import org.isofront.contract.Phantom;
import org.isofront.contract.Variation;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.levelset.Band;
import org.isofront.levelset.Flow;
import org.isofront.levelset.LevelSet;
import org.isofront.levelset.Tension;
import org.isofront.model.chanvese.ChanVese;
import org.junit.jupiter.api.Test;

/** The contract under Chan and Vese's model, and the term alone. */
class ShapeHistogramPriorTest extends ModelContract<ChanVese.Settings> {
  private static final Grid GRID = Grid.ofPixels(150, 150, 1);
  private static final ShapeHistogramPrior PRIOR = new ShapeHistogramPrior();

  ShapeHistogramPriorTest() {
    super(new ChanVese(), Approach.FROM_NEARBY);
  }

  @Override
  protected List<Term> priors(Phantom phantom, Scan scan, Shape start) {
    return List.of(
        PRIOR.term(
            scan,
            start,
            PRIOR.learn(List.of(phantom.truth()), Settings.of(PRIOR), Progress.NONE),
            Settings.of(PRIOR)));
  }

  private static Phantom star(double x, double radius, double turn, double lobes) {
    return Phantom.clean(
        GRID,
        p ->
            radius * (1 + lobes * Math.cos(4 * (Math.atan2(p.y() - 75, p.x() - x) - turn)))
                - Math.hypot(p.x() - x, p.y() - 75));
  }

  private static double distance(Mask one, Mask other) {
    return Inside.of(one).histogram().distanceTo(Inside.of(other).histogram());
  }

  private static Term toward(Mask prototype, Phantom start) {
    return PRIOR.term(
        start.scan(),
        new Shape(start.truth()),
        State.EMPTY,
        new ShapeHistogramPrior.Settings(1, Optional.of(Image.of(prototype.indicator()))));
  }

  @Test
  void theEnergyIsBhattacharyyasDistanceAtTheBestTurn() {
    Bins three = new Bins(2, 1, 1, 3);
    Histogram prototype = new Histogram(three, new double[] {0, 0.64, 0.36});
    // √(0.64 · 0.64) + √(0.36 · 0.25) = 0.94
    assertEquals(
        -Math.log(0.94),
        new Histogram(three, new double[] {0.64, 0.25, 0.11}).distanceTo(prototype),
        1e-9);
  }

  @Test
  void placeSizeAndRotationHardlyChangeTheHistogram() {
    Mask prototype = star(75, 45, 0, 0.3).truth();
    double unlike = distance(star(75, 45, 0, 0).truth(), prototype);
    assertTrue(distance(star(50, 28, 0.45, 0.3).truth(), prototype) < unlike / 10);
  }

  @Test
  void aSolidMatchesItselfLyingAnotherWayAndNotABall() {
    Grid grid = Grid.ofPixels(50, 50, 50);
    ToDoubleFunction<Vec3> pear =
        p ->
            Math.max(
                12 - p.minus(new Vec3(18, 24, 24)).length(),
                8 - p.minus(new Vec3(32, 24, 24)).length());
    Mask prototype = Phantom.clean(grid, pear).truth();
    Mask turned =
        Phantom.clean(grid, p -> pear.applyAsDouble(new Vec3(48 - p.z(), p.x(), p.y()))).truth();
    assertTrue(
        distance(turned, prototype)
            < Inside.of(prototype).histogram().distanceTo(Histogram.ofBall(Bins.of(3))) / 10);
  }

  @Test
  void theDefaultPrototypeIsADisc() {
    assertEquals(
        0,
        Inside.of(star(75, 45, 0, 0).truth()).histogram().distanceTo(Histogram.ofBall(Bins.of(2))),
        0.005);
  }

  @Test
  void theTermAloneDrawsADiscTowardItsPrototype() {
    Mask prototype = star(75, 30, 0.3, 0.3).truth();
    Phantom disc = star(75, 42, 0, 0);
    Flow flow =
        new Flow(Band.at(disc.depth()), Progress.NONE)
            .with(List.of(toward(prototype, disc)))
            .with(Tension.uniform(0.3));
    Mask end = Outcome.of(LevelSet.of(flow, 100)).mask();
    double radius = Math.sqrt(end.volume() / prototype.volume()) * 30;
    double dice =
        IntStream.range(0, 45)
            .mapToDouble(turn -> star(75, radius, Math.toRadians(2 * turn), 0.3).truth().dice(end))
            .max()
            .orElseThrow();
    assertTrue(dice > 0.95, "Dice " + dice);
  }

  @Test
  void theSpeedIsTheDescentOfTheEnergy() {
    Phantom front = star(75, 50, 0, 0.2);
    Term term = toward(star(75, 45, 0, 0.3).truth(), front);
    Variation.of(
            term,
            front,
            p -> 0.5 + Math.cos(4 * Math.atan2(p.y() - 75, p.x() - 75)),
            depth -> Band.at(depth).front())
        .assertAgreesWithin(0.15);
  }
}
