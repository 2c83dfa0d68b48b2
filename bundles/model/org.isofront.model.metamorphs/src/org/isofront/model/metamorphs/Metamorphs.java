package org.isofront.model.metamorphs;

import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.contour.Densities;
import org.isofront.levelset.LevelSet;
import org.osgi.service.component.annotations.Component;

/**
 * Shapes that are distance maps, moved by B-spline free-form deformations (Huang and Metaxas,
 * 2008).
 *
 * <p>Each connected part is a model with its own lattice and its own kernel density of the
 * interior, learned again before each step. The density gives a region of interest. The energy is ∫
 * Φ_r² + edges · Φ_e² over the outline, for the distances to that region's boundary and to Canny's
 * edges. Models that collide are one part from then on, and so merge.
 *
 * <p>Departs from the paper by bounding the region with the likelihood ratio to the background, not
 * a threshold on the interior density; by integrating over the outline alone; and by heeding edges
 * only near the region's boundary, since a texture is full of them. With learned regions, the
 * pipeline's field gives the region of interest: with Gabor features, that is the textured variant
 * (Huang, Qian, Huang and Metaxas, 2005).
 */
@Component
@About(
    id = "metamorphs",
    summary =
        "Grows smooth shapes by free-form deformation, under edges and the density of their own interior.",
    source = "Huang and Metaxas, Metamorphs: Deformable Shape and Appearance Models, 2008")
public final class Metamorphs implements DeformableModel<Metamorphs.Settings> {
  /** What tells the region of interest. */
  public enum Appearance {
    DENSITY,
    LEARNED
  }

  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "10",
              min = 2,
              max = 100,
              help = "The cells of the lattice across a model. Higher follows finer detail.")
          int lattice,
      @Parameter(
              value = "0.3",
              min = 0,
              max = 10,
              help = "Weighs the edges against the region. Higher snaps the outline to them.")
          double edges,
      @Parameter(
              value = "density",
              help =
                  "Density compares each model's own intensities; learned takes the probability of the pipeline's field, which is learned again as the models grow.")
          Appearance regions,
      @Parameter(value = "0.4", min = 0.01, max = 10, help = Densities.BANDWIDTH) double bandwidth,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1000,
              help =
                  "The radius over which the density is averaged. Higher bridges a coarser texture. Auto is 1.5 voxels, and less in a volume.")
          OptionalDouble window,
      @Parameter(value = "300", min = 1, help = "The most steps. Higher lets a slow model finish.")
          int steps) {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return settings.regions() == Appearance.LEARNED ? Set.of(Trait.EVIDENCE) : Set.of();
  }

  @Override
  public Set<Trait> offers(Settings settings) {
    return settings.regions() == Appearance.LEARNED
        ? Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES)
        : Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES, Trait.INTENSITY_REGIONS);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Deformation deformation = new Deformation(scene, settings);
    return LevelSet.of(deformation, settings.steps()).guidedBy(deformation::guides);
  }
}
