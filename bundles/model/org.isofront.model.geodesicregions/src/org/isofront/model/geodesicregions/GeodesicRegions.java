package org.isofront.model.geodesicregions;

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
import org.isofront.levelset.LazyMap;
import org.isofront.levelset.LevelSet;
import org.isofront.levelset.Tension;
import org.osgi.service.component.annotations.Component;

/**
 * Geodesic active regions (Paragios and Deriche, 2002): a modelling stage fits a mixture of
 * Gaussians to each region, and from them the probability of an edge; then the front moves under
 * both.
 *
 * <p>E = −∫ inside log(p₁ / p₀) + smoothness · ∫ front g, where g falls with the {@link
 * EdgeLikelihood}. Departs from the paper by taking the mixtures from the two sides of the start,
 * in place of a supervised sample or the image's histogram, and by bounding the log-ratio.
 */
@Component
@About(
    id = "geodesic-regions",
    summary =
        "Joins mixture models of the two regions with the likelihood of an edge between them.",
    source = "Paragios and Deriche, Geodesic Active Regions, 2002")
public final class GeodesicRegions implements DeformableModel<GeodesicRegions.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1e6,
              help =
                  "Higher gives a shorter outline, which keeps more closely to edges. Auto is one voxel.")
          OptionalDouble smoothness,
      @Parameter(
              value = "3",
              min = 1,
              max = 10,
              help =
                  "The Gaussians in each region's mixture. Higher describes regions of more tissues.")
          int components,
      @Parameter(value = "1000", min = 1, help = "The most steps. Higher lets a slow front finish.")
          int steps) {}

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Flow flow = Flow.of(scene);
    Grid grid = scene.scan().grid();
    Mixtures mixtures = Mixtures.fit(scene.scan(), flow.band(), settings.components());
    LazyMap logRatio = new LazyMap(grid, mixtures.logRatios());
    LazyMap edges = new LazyMap(grid, new EdgeLikelihood(grid, logRatio)::stopping);
    float smoothness = (float) settings.smoothness().orElse(grid.finestSpacing());
    return LevelSet.of(
        flow.with(logRatio::at).with(Tension.geodesic(voxel -> smoothness * edges.at(voxel))),
        settings.steps());
  }
}
