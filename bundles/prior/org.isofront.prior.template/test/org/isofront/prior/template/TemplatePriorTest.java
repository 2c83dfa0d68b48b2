package org.isofront.prior.template;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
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
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.Mask;
import org.isofront.image.Vec3;
import org.isofront.levelset.Band;
import org.isofront.model.chanvese.ChanVese;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract under Chan and Vese's model, and what the prior adds to it. */
class TemplatePriorTest extends ModelContract<ChanVese.Settings> {
  private static final Grid GRID = Grid.ofPixels(150, 150, 1);
  private static final TemplatePrior PRIOR = new TemplatePrior();

  TemplatePriorTest() {
    super(new ChanVese(), Approach.FROM_INSIDE);
  }

  @Override
  protected List<Term> priors(Phantom phantom, Scan scan, Shape start) {
    return List.of(PRIOR.term(scan, start, State.EMPTY, given(phantom.truth(), 1)));
  }

  private static TemplatePrior.Settings given(Mask shape, double weight) {
    return new TemplatePrior.Settings(weight, Optional.of(Image.of(shape.indicator())), 5);
  }

  /** Returns a leaf without symmetry, whose third harmonic has some depth. */
  private static Phantom leaf(double radius, double turn, double lobes) {
    return Phantom.of(
        GRID,
        p -> {
          double angle = Math.atan2(p.y() - 73, p.x() - 77) - turn;
          return radius
                  * (1
                      + lobes * Math.cos(3 * angle)
                      + 0.12 * Math.sin(2 * angle)
                      + 0.08 * Math.cos(5 * angle + 1))
              - Math.hypot(p.x() - 77, p.y() - 73);
        });
  }

  private static Mask under(Phantom seen, State state, TemplatePrior.Settings settings) {
    Scene scene = Scene.of(seen.scan(), seen.truth());
    return Outcome.of(
            new ChanVese(),
            scene.withPriors(PRIOR.term(scene.scan(), scene.start(), state, settings)))
        .mask();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.7, 2, 4.1})
  void aShapeThatIsOneThirdHiddenRotatedAndScaledIsRestored(double turn) {
    Phantom whole = leaf(44, turn, 0.25);
    int[] columns =
        IntStream.range(0, GRID.voxelCount())
            .filter(i -> whole.depth().values()[i] > 0)
            .map(i -> i % GRID.nx())
            .sorted()
            .toArray();
    int edge = columns[2 * columns.length / 3];
    Phantom seen =
        Phantom.of(
            GRID, p -> Math.min(whole.depth().interpolate(p.x(), p.y(), 0), edge - 0.5 - p.x()));
    double dice = under(seen, State.EMPTY, given(leaf(30, 0, 0.25).truth(), 1)).dice(whole.truth());
    assertTrue(dice > 0.95, "Dice " + dice);
  }

  /** Segments under a template that fits its training masks loosely, as an organ's does. */
  private static Mask underLooseTemplate(Phantom seen) {
    TemplatePrior.Settings settings = Settings.of(PRIOR, "weight=3");
    State loose =
        PRIOR.learn(
            IntStream.range(0, 4).mapToObj(i -> leaf(30, i, 0.15 * i).truth()).toList(),
            settings,
            Progress.NONE);
    return under(seen, loose, settings);
  }

  @Test
  void aLooseTemplateKeepsTheObjectAndErasesASmallerLookAlike() {
    Phantom object = leaf(30, 0.5, 0.2);
    Phantom seen =
        Phantom.of(
            GRID,
            p ->
                Math.max(
                    object.depth().interpolate(p.x(), p.y(), 0),
                    19 - Math.hypot(p.x() - 36, p.y() - 126)));
    double dice = underLooseTemplate(seen).dice(object.truth());
    assertTrue(dice > 0.95, "Dice " + dice);
  }

  @Test
  void anObjectThatIsCutInTwoKeepsBothPieces() {
    Phantom whole = leaf(44, 0.5, 0.2);
    Phantom seen =
        Phantom.of(
            GRID,
            p -> Math.min(whole.depth().interpolate(p.x(), p.y(), 0), Math.abs(p.x() - 90) - 3));
    double dice = underLooseTemplate(seen).dice(whole.truth());
    assertTrue(dice > 0.95, "Dice " + dice);
  }

  @Test
  void learnedModesLetTheTemplateTakeAFormThatItsMeanLacks() {
    List<Mask> masks =
        IntStream.range(0, 6).mapToObj(i -> leaf(25 + 3 * i, i, 0.1 + 0.05 * i).truth()).toList();
    Phantom unseen = leaf(40, 0.5, 0.38);
    TemplatePrior.Settings supple = Settings.of(PRIOR, "weight=20");
    TemplatePrior.Settings stiff = Settings.of(PRIOR, "weight=20", "modes=0");
    double withModes =
        under(unseen, PRIOR.learn(masks, supple, Progress.NONE), supple).dice(unseen.truth());
    double without =
        under(unseen, PRIOR.learn(masks, stiff, Progress.NONE), stiff).dice(unseen.truth());
    assertTrue(
        withModes > 0.98 && 1 - withModes < (1 - without) / 2, withModes + " against " + without);
  }

  @Test
  void aBittenSolidIsRestoredFromATemplateThatLiesAnotherWay() {
    Grid grid = Grid.ofPixels(48, 48, 48);
    ToDoubleFunction<Vec3> pear =
        p ->
            Math.max(
                12 - p.minus(new Vec3(18, 24, 24)).length(),
                8 - p.minus(new Vec3(32, 24, 24)).length());
    Mask truth =
        Phantom.clean(grid, p -> pear.applyAsDouble(new Vec3(p.z(), p.x(), p.y()))).truth();
    Phantom seen =
        Phantom.of(
            grid,
            p ->
                Math.min(
                    pear.applyAsDouble(new Vec3(p.z(), p.x(), p.y())),
                    p.minus(new Vec3(35, 24, 16)).length() - 9));
    double dice = under(seen, State.EMPTY, given(Phantom.clean(grid, pear).truth(), 3)).dice(truth);
    assertTrue(1 - dice < (1 - seen.truth().dice(truth)) / 2, "Dice " + dice);
  }

  @Test
  void theSpeedIsTheDescentOfTheEnergy() {
    Phantom front = leaf(45, 0, 0.1);
    Term term =
        PRIOR.term(
            front.scan(),
            new Shape(front.truth()),
            State.EMPTY,
            given(leaf(30, 0, 0.25).truth(), 1));
    Variation.of(
            term,
            front,
            p -> 2 * Math.cos(3 * Math.atan2(p.y() - 73, p.x() - 77)),
            depth -> Band.at(depth).front())
        .assertAgreesWithin(0.1);
  }

  @Test
  void aMissingEmptyOrSolidShapeIsRefusedWithItsCure() {
    Phantom leaf = leaf(30, 0, 0.25);
    Map<String, TemplatePrior.Settings> faults =
        Map.of(
            "train on labelled cases",
            Settings.of(PRIOR),
            "no outline",
            given(new Mask(GRID), 1),
            "is a 3D mask",
            given(new Mask(Grid.ofPixels(3, 3, 3)), 1));
    faults.forEach((words, settings) ->
        assertTrue(
            assertThrows(InputException.class, () -> under(leaf, State.EMPTY, settings))
                .getMessage()
                .contains(words),
            words));
  }
}
