package org.isofront.model.mumfordshah;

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
import org.isofront.levelset.LevelSet;
import org.isofront.levelset.Tension;
import org.isofront.levelset.shape.Spread;
import org.osgi.service.component.annotations.Component;

/**
 * Two regions of smoothly varying intensity (Mumford and Shah, 1989), on a level set as Vese and
 * Chan (2002) solve it.
 *
 * <p>E = Σ regions ∫ (|I − f|² + scale² |∇f|²) / J² + smoothness · length. The approximation f is
 * offered as a map. Departs from the paper by dividing by the mean squared jump J² of f across the
 * front, so that one smoothness suits any image, and by blurring a noisy image first.
 */
@Component
@About(
    id = "mumford-shah",
    summary =
        "Parts two regions of smoothly varying intensity, and returns their smooth approximation.",
    source = "Mumford and Shah, Optimal Approximations by Piecewise Smooth Functions, 1989")
public final class MumfordShah implements DeformableModel<MumfordShah.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1e6,
              help = "Higher gives a shorter, rounder outline. Auto is half a voxel.")
          OptionalDouble smoothness,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 1e-3,
              max = 1e6,
              help =
                  "The length over which a region's intensity may change. Higher sees edges from farther away, and follows ramps less. Auto is half the start's radius, and at least 4 voxels.")
          OptionalDouble scale,
      @Parameter(value = "300", min = 1, help = "The most steps. Higher lets a slow front finish.")
          int steps) {}

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES, Trait.INTENSITY_REGIONS);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Flow flow = Flow.of(scene);
    Grid grid = scene.scan().grid();
    double radius = Spread.radius(scene.start().mask().volume(), grid.dimensions());
    SmoothRegions regions =
        new SmoothRegions(
            flow.band(),
            new Intensities(scene),
            settings.scale().orElse(Math.max(radius / 2, 4 * grid.finestSpacing())));
    flow.with(regions)
        .with(Tension.uniform(settings.smoothness().orElse(grid.finestSpacing() / 2)));
    return LevelSet.of(flow, settings.steps()).showing(regions::approximations);
  }
}
