package org.isofront.pipeline.seeding;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Gaussian;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.run.Labelling;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Runner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the preset for seeds makes of clicks alone. */
class ClickTest {
  private static final Catalogue CATALOGUE = Catalogue.fromClassPath();
  private static final Grid GRID = Grid.ofPixels(260, 220, 1);

  @ParameterizedTest
  @CsvSource({"80, 110, true", "150, 110, false"})
  void aClickTakesTheInnermostClearObject(int x, int y, boolean inLesion) {
    Mask organ = disc(125, 110, 80);
    Mask lesion = disc(80, 110, 9);
    Image image = noisy(i -> lesion.inside()[i] ? 60 : organ.inside()[i] ? 120 : 20);
    assertFinds(inLesion ? lesion : organ, 0.95, image, x, y);
  }

  @Test
  void aTumourWinsOverTheStrippedOrganAroundIt() {
    Mask organ = disc(125, 110, 95);
    Mask tumour = disc(90, 110, 28);
    Random random = new Random(2);
    float[] texture =
        Gaussian.smooth(ScalarMap.of(GRID, _ -> 100 * random.nextGaussian()), 3).values();
    Image image =
        Image.of(
            ScalarMap.of(
                GRID, i -> organ.inside()[i] ? (tumour.inside()[i] ? 340 : 300) + texture[i] : 0));
    assertFinds(tumour, 0.85, image, 90, 110);
  }

  @ParameterizedTest
  @ValueSource(ints = {-100, 100})
  void aLongThinObjectIsTakenWhole(int contrast) {
    Mask wave =
        Mask.of(
            GRID,
            i ->
                Math.abs(GRID.coordinate(i, 0) - 130) < 100
                    && Math.abs(
                            GRID.coordinate(i, 1)
                                - 110
                                - 30 * Math.sin((GRID.coordinate(i, 0) - 130) / 35.0))
                        < 7);
    assertFinds(wave, 0.95, noisy(i -> wave.inside()[i] ? contrast : 0), 130, 110);
  }

  @Test
  void anObjectMayLieOnTheBorder() {
    Mask cut = disc(10, 110, 60);
    assertFinds(cut, 0.97, noisy(i -> cut.inside()[i] ? 100 : 0), 25, 110);
  }

  @Test
  void touchingLookAlikesAreSharedBetweenTheirClicks() {
    Mask left = disc(90, 110, 42);
    Mask right = disc(170, 110, 42);
    LabelMap clicks = new LabelMap(GRID);
    clicks.labels()[GRID.index(90, 110, 0)] = 1;
    clicks.labels()[GRID.index(170, 110, 0)] = 3;
    LabelMap found =
        segment(
            Request.of(noisy(i -> left.inside()[i] || right.inside()[i] ? 100 : 0))
                .withSeeds(Labelling.seeds(clicks)));
    assertTrue(found.mask(label -> label == 1).dice(left) > 0.95);
    assertTrue(found.mask(label -> label == 3).dice(right) > 0.95);
  }

  @Test
  void clicksFarApartTakeAnObjectEach() {
    Mask one = disc(40, 40, 12);
    Mask other = disc(210, 170, 20);
    Mask both = Mask.of(GRID, i -> one.inside()[i] || other.inside()[i]);
    Mask third = disc(130, 110, 15);
    Request request =
        Request.of(noisy(i -> both.inside()[i] || third.inside()[i] ? 100 : 0))
            .withPoints(List.of(new Vec3(40, 40, 0), new Vec3(210, 170, 0)), List.of());
    assertTrue(segment(request).mask(label -> label == 1).dice(both) > 0.95);
  }

  private static void assertFinds(Mask truth, double leastDice, Image image, int x, int y) {
    double dice =
        segment(Request.of(image).withPoints(List.of(new Vec3(x, y, 0)), List.of()))
            .mask(label -> label == 1)
            .dice(truth);
    assertTrue(dice > leastDice, "Dice " + dice);
  }

  private static LabelMap segment(Request request) {
    return new Runner(CATALOGUE)
        .segment(CATALOGUE.pipeline("seeded"), request, Observer.SILENT)
        .labels();
  }

  private static Mask disc(double x, double y, double radius) {
    return Mask.of(
        GRID, i -> Math.hypot(GRID.coordinate(i, 0) - x, GRID.coordinate(i, 1) - y) < radius);
  }

  private static Image noisy(IntToDoubleFunction value) {
    Random random = new Random(1);
    return Image.of(ScalarMap.of(GRID, i -> value.applyAsDouble(i) + 12 * random.nextGaussian()));
  }
}
