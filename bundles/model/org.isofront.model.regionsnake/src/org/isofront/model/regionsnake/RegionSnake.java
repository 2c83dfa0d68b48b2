package org.isofront.model.regionsnake;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.contour.ActiveContour;
import org.isofront.contour.Contour;
import org.isofront.contour.Mechanics;
import org.isofront.contour.RegionTerm;
import org.isofront.image.Mask;
import org.isofront.levelset.Intensities;
import org.isofront.levelset.Moments;
import org.osgi.service.component.annotations.Component;

/**
 * A snake that minimises the squared error of a constant object on a constant background (Ronfard,
 * 1994).
 *
 * <p>E = (∫ inside |I − c₁|² + ∫ outside |I − c₂|²) / |c₁ − c₂|² + the internal energy, as in
 * (2.4). Departs from the paper by dividing by the contrast, and by following the gradient of this
 * energy in place of its search over local patches.
 */
@Component
@About(
    id = "region-snake",
    summary = "A snake that parts two regions by their mean intensities, and needs no edges.",
    source = "Ronfard, Region-Based Strategies for Active Contour Models, 1994")
public final class RegionSnake implements DeformableModel<RegionSnake.Settings> {
  private static final double LEAST_CONTRAST = 1e-6;

  /** The parameters. */
  public record Settings(
      @Parameter(value = "auto", unit = "mm", min = 0, max = 1000, help = RegionTerm.WINDOW)
          OptionalDouble window,
      @Parameter(value = "0", min = 0, max = 100, help = RegionTerm.EVIDENCE) double evidence,
      @Parameter(value = "0.2", min = 0, max = 1000, help = TENSION) double tension,
      @Parameter(value = "1", min = 0, max = 1e6, help = RIGIDITY) double rigidity,
      @Parameter(value = "auto", unit = "mm", min = 0, max = 1e4, help = SPACING)
          OptionalDouble spacing,
      @Parameter(value = "auto", help = VOLUMES) Volumes volumes,
      @Parameter(value = "1000", min = 1, help = STEPS) int steps)
      implements Mechanics {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return RegionTerm.needsOfEvidence(settings.evidence());
  }

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.INTERIOR, Trait.INTENSITY_REGIONS);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Contour contour = Contour.of(scene, settings);
    Intensities intensities = new Intensities(scene);
    RegionTerm means =
        new RegionTerm(
            contour.layout(),
            settings.window(),
            front -> {
              intensities.refresh();
              return gain(intensities.values(), front.mask());
            });
    return ActiveContour.of(contour, means, settings.evidence());
  }

  /** Returns (|I − c₂|² − |I − c₁|²) / |c₁ − c₂|², which is 1 at c₁ and −1 at c₂. */
  private static IntToDoubleFunction gain(float[][] channels, Mask mask) {
    Moments inside = new Moments(channels);
    mask.forEachRun((from, to) -> inside.add(from, to, 1));
    Moments outside = Moments.ofAll(channels);
    outside.add(inside, -1);
    double contrast = inside.separation(outside) + LEAST_CONTRAST;
    double[] weights = new double[channels.length];
    double[] middles = new double[channels.length];
    Arrays.setAll(weights, c -> 2 * (inside.mean(c) - outside.mean(c)) / contrast);
    Arrays.setAll(middles, c -> (inside.mean(c) + outside.mean(c)) / 2);
    return voxel -> {
      double sum = 0;
      for (int c = 0; c < channels.length; c++) {
        sum += weights[c] * (channels[c][voxel] - middles[c]);
      }
      return sum;
    };
  }
}
