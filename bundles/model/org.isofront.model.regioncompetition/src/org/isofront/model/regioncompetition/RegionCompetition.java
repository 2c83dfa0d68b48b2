package org.isofront.model.regioncompetition;

import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.contour.Contour;
import org.isofront.contour.Mechanics;
import org.isofront.contour.RegionTerm;
import org.osgi.service.component.annotations.Component;

/**
 * Gaussian regions that compete for their common boundaries, and merge where that shortens the
 * description of the image (Zhu and Yuille, 1996).
 *
 * <p>E = −Σ ∫ region log p(I | μ, σ) + the internal energy of each outline. Each separate start is
 * a region, and the object is their union. Departs from the paper by taking all that no start has
 * claimed as one background region, and by pricing a region per voxel, since neighbouring voxels of
 * a scan are not independent.
 */
@Component
@About(
    id = "region-competition",
    summary =
        "Each start grows as a Gaussian region; neighbours compete for voxels, and merge if they are alike.",
    source =
        "Zhu and Yuille, Region Competition: Unifying Snakes, Region Growing, and Bayes/MDL for Multiband Image Segmentation, 1996")
public final class RegionCompetition implements DeformableModel<RegionCompetition.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "0.5",
              min = 0,
              max = 1000,
              help =
                  "The log-likelihood that a merger may lose, per voxel of the smaller region. Higher merges regions that are less alike.")
          double merging,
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
    return new Competition(Contour.of(scene, settings), settings);
  }
}
