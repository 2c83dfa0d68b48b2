package org.isofront.model.probabilisticsnake;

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
import org.isofront.contour.Densities;
import org.isofront.contour.Mechanics;
import org.isofront.contour.RegionTerm;
import org.isofront.levelset.Intensities;
import org.osgi.service.component.annotations.Component;

/**
 * A snake as the maximum of a posterior, with intensity distributions as its likelihood (figure 2.2
 * of the chapter).
 *
 * <p>E = −∫ inside log p₁(I) − ∫ outside log p₂(I) + the internal energy + the priors. Both
 * densities are kernel estimates, learned again before each step, so regions may differ in their
 * speckle alone. The figure's ellipse is a prior, which the preset adds. Departs from a plain
 * posterior by bounding each voxel's log-odds.
 */
@Component
@About(
    id = "probabilistic-snake",
    summary =
        "A snake that seeks the likeliest outline, given the distributions of intensity inside and outside.",
    source =
        "Ruggeri, Tsechpenakis and others, Retinal Tumor Imaging and Volume Quantification in Mouse Model Using Spectral-Domain Optical Coherence Tomography, 2009")
public final class ProbabilisticSnake implements DeformableModel<ProbabilisticSnake.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(value = "0.4", min = 0.01, max = 10, help = Densities.BANDWIDTH) double bandwidth,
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
    RegionTerm likelihood =
        new RegionTerm(
            contour.layout(),
            settings.window(),
            front -> {
              intensities.refresh();
              IntToDoubleFunction logOdds =
                  Densities.logOdds(
                      intensities.values(),
                      Densities.sample(front.mask(), true),
                      Densities.sample(front.mask(), false),
                      settings.bandwidth());
              return voxel -> RegionTerm.bounded(logOdds.applyAsDouble(voxel));
            });
    return ActiveContour.of(contour, likelihood, settings.evidence());
  }
}
