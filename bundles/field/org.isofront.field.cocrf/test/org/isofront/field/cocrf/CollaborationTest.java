package org.isofront.field.cocrf;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import org.isofront.api.Settings;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.field.Energy;
import org.isofront.fields.Lattice;
import org.isofront.fields.Neighbours;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.numerics.Columns;
import org.junit.jupiter.api.Test;

/** The equations of the chapter on two sites, against values worked out by hand. */
class CollaborationTest {
  private static final Grid PAIR = Grid.ofPixels(2, 1, 1);
  private static final FeatureGroup HISTOGRAM =
      new FeatureGroup("histogram", List.of("dark", "bright"), true);

  /** The distributions (0.9, 0.1) and (0.4, 0.6), whose overlap is √0.36 + √0.06 = 0.844949. */
  private static final float[][] BINS = {{0.9f, 0.4f}, {0.1f, 0.6f}};

  private static Energy energy(
      Appearance look, float[] logOdds, Predictor predictor, String... changes) {
    return new Collaboration(
            Lattice.of(PAIR, Neighbours.FACES),
            look,
            logOdds,
            Settings.of(new CollaborativeCrf(), changes))
        .energy(Optional.of(predictor));
  }

  private static Energy energy(float[] logOdds, float pooled, String... changes) {
    return energy(
        new Appearance(List.of(HISTOGRAM), BINS),
        logOdds,
        _ -> new float[] {pooled, pooled},
        changes);
  }

  private static Mask labels(boolean first, boolean second) {
    return new Mask(PAIR, new boolean[] {first, second});
  }

  @Test
  void interactionIsTheSimilarityOfBhattacharyyasDistance() {
    Energy energy = energy(new float[2], 0, "interaction=3");
    assertEquals(
        3 * 0.844949, energy.of(labels(true, false)) - energy.of(labels(true, true)), 1e-5);
  }

  @Test
  void distancesOfSeveralFeaturesJoinUnderARoot() {
    Appearance look =
        new Appearance(
            List.of(HISTOGRAM, new FeatureGroup("intensity", List.of("value"))),
            Columns.beside(BINS, new float[] {1, 1.5f}));
    // β = √(0.168479 + 0.5) = 0.817606
    assertEquals(
        0.441487,
        energy(look, new float[2], _ -> new float[2], "interaction=1").couplings()[0][0],
        1e-5);
  }

  @Test
  void anUpdateWeighsTheNeighbourByTwiceItsRelativeConfidence() {
    float[] logOdds = {(float) Math.log(0.9 / 0.1), (float) Math.log(0.4 / 0.6)};
    Energy energy = energy(logOdds, 0, "confidence=5", "interaction=1");
    // γ = 1 / (1 + exp(5 (0.9 − 0.6))) = 0.182426 for the sure site, and 0.817574 for the other.
    assertEquals(
        2 * 0.182426 * 0.844949 / logOdds[0], energy.couplings()[0][0] / energy.logOdds()[0], 1e-5);
    assertEquals(
        2 * 0.817574 * 0.844949 / logOdds[1], energy.couplings()[0][0] / energy.logOdds()[1], 1e-5);
  }

  @Test
  void aPairThatIsClearerTogetherPaysForItsCommonLabelAndMostForDiffering() {
    Energy energy =
        energy(
            new float[] {0.5f, -1},
            (float) Math.log(0.8 / 0.2),
            "association=0",
            "interaction=0",
            "confidence=0");
    double object = energy.of(labels(true, true));
    double perNeighbour = (-Math.log(0.2) + Math.log(0.8)) / 4;
    assertEquals(perNeighbour, energy.of(labels(false, false)) - object, 1e-6);
    assertEquals(perNeighbour, energy.of(labels(true, false)) - object, 1e-6);
    assertEquals(perNeighbour, energy.of(labels(false, true)) - object, 1e-6);
  }

  @Test
  void poolingAveragesTwoDistributions() {
    assertEquals(0.65f, new Appearance(List.of(HISTOGRAM), BINS).pooled(1)[0][0], 1e-6f);
  }

  @Test
  void aPairThatIsLessClearThanOneOfItsSitesAddsNothing() {
    Energy energy = energy(new float[] {0.5f, -2}, 1.4f, "interaction=0", "confidence=0");
    assertArrayEquals(new float[] {0.5f, -2}, energy.logOdds());
    assertEquals(0, energy.couplings()[0][0]);
  }
}
