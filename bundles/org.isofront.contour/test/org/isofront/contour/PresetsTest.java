package org.isofront.contour;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.isofront.contract.Phantom;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;
import org.isofront.pipeline.run.Segment;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every parametric preset on its defaults, from each kind of start. */
class PresetsTest {
  private static final Catalogue CATALOGUE = Catalogue.fromClassPath();
  private static final Grid GRID = Grid.ofPixels(120, 100, 1);
  private static final Vec3 CENTRE = new Vec3(63, 48, 0);
  private static final Phantom DISC = Phantom.ball(GRID, CENTRE, 30);
  private static final Request PLAIN = Request.of(Image.of(DISC.intensity()));

  static List<String> presets() {
    return List.of(
        "snake",
        "gvf-snake",
        "region-snake",
        "region-competition",
        "probabilistic-snake",
        "coupled-snake",
        "metamorphs",
        "textured-metamorphs",
        "mrf-snake",
        "fuzzy-snake");
  }

  private static void assertFinds(String preset, Request request) {
    Result result =
        new Runner(CATALOGUE).segment(CATALOGUE.pipeline(preset), request, Observer.SILENT);
    double dice = result.segments().getFirst().mask().dice(DISC.truth());
    assertTrue(dice > 0.93, preset + " has a Dice of " + dice);
  }

  @ParameterizedTest
  @MethodSource("presets")
  void findsADiscFromOneClick(String preset) {
    assertFinds(preset, PLAIN.withPoints(List.of(new Vec3(60, 50, 0)), List.of()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"snake", "region-snake"})
  void findsABallFromOneClick(String preset) {
    Phantom ball = Phantom.ball(Grid.ofPixels(30, 30, 30), new Vec3(15, 14.5, 15.2), 10);
    Request request =
        Request.of(Image.of(ball.intensity())).withPoints(List.of(new Vec3(13, 15, 16)), List.of());
    Segment found =
        new Runner(CATALOGUE)
            .segment(CATALOGUE.pipeline(preset), request, Observer.SILENT)
            .segments()
            .getFirst();
    assertTrue(
        found.mask().dice(ball.truth()) > 0.95, "Dice is " + found.mask().dice(ball.truth()));
    assertTrue(found.mesh().isPresent());
  }

  @ParameterizedTest
  @MethodSource("presets")
  void findsADiscFromAFirstMask(String preset) {
    assertFinds(preset, PLAIN.withInit(LabelMap.of(DISC.grown(-3), 1)));
  }
}
