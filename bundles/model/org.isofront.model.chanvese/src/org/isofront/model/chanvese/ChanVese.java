package org.isofront.model.chanvese;

import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.image.Grid;
import org.isofront.levelset.Flow;
import org.isofront.levelset.Intensities;
import org.isofront.levelset.LazyMap;
import org.isofront.levelset.LevelSet;
import org.isofront.levelset.Tension;
import org.osgi.service.component.annotations.Component;

/**
 * Two regions of constant intensity (Chan and Vese, 2001), or of learned densities.
 *
 * <p>E = (∫ inside |I − c₁|² + ∫ outside |I − c₂|²) / |c₁ − c₂|² + smoothness · length. With
 * learned densities the region term is −∫ inside log(p₁ / p₂), from the pipeline's classifier.
 * Departs from the paper by dividing by the contrast, so that one smoothness suits any image, and
 * by moving a narrow band only, so that no front appears away from the start. Its smoothed
 * Heaviside function is a Gaussian blur of the force.
 */
@Component
@About(
    id = "chan-vese",
    summary =
        "Parts two regions of constant intensity, or of learned densities, by a short outline.",
    source = "Chan and Vese, Active Contours Without Edges, 2001")
public final class ChanVese implements DeformableModel<ChanVese.Settings> {
  /** What describes a region. */
  public enum Regions {
    CONSTANT,
    LEARNED
  }

  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1e6,
              help =
                  "Higher gives a shorter, rounder outline. Auto is half a voxel, or 1.5 for learned regions.")
          OptionalDouble smoothness,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1000,
              help =
                  "The width of the step between the regions. Higher resists noise and loses detail. Auto is 0 in a clean image, and up to 1.5 voxels.")
          OptionalDouble blur,
      @Parameter(
              value = "constant",
              help =
                  "Constant compares each region's mean; learned takes the classifier's log-odds.")
          Regions regions,
      @Parameter(value = "1000", min = 1, help = "The most steps. Higher lets a slow front finish.")
          int steps) {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return settings.regions() == Regions.LEARNED ? Set.of(Trait.EVIDENCE) : Set.of();
  }

  @Override
  public Set<Trait> offers(Settings settings) {
    return settings.regions() == Regions.LEARNED
        ? Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES)
        : Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES, Trait.INTENSITY_REGIONS);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Flow flow = Flow.of(scene);
    Grid grid = scene.scan().grid();
    boolean learned = settings.regions() == Regions.LEARNED;
    flow.with(
        learned
            ? new LazyMap(grid, scene.evidence().orElseThrow()::logOdds)::at
            : new RegionMeans(flow.band(), new Intensities(scene), settings.blur()));
    double smoothness = settings.smoothness().orElse((learned ? 1.5 : 0.5) * grid.finestSpacing());
    return LevelSet.of(flow.with(Tension.uniform(smoothness)), settings.steps());
  }
}
