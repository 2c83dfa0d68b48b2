package org.isofront.model.geodesic;

import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.levelset.EdgeMap;
import org.isofront.levelset.Flow;
import org.isofront.levelset.LevelSet;
import org.isofront.levelset.RegionForce;
import org.isofront.levelset.Tension;
import org.osgi.service.component.annotations.Component;

/**
 * The shortest outline in a metric that is small on edges (Caselles, Kimmel and Sapiro, 1997).
 * Without the balloon it is also the geometric snake of Yezzi and others (1997).
 *
 * <p>E = ∫ front g − b ∫ inside g², for the {@link EdgeMap} g and b = (dimensions − 1) · balloon;
 * the speed is b g² − gκ − ∇g·n. Departs from the papers by weighting the balloon with g² for g, so
 * that however strong it is, it does not push the front past an edge's crest.
 */
@Component
@About(
    id = "geodesic",
    summary = "Inflates a front and draws it onto edges, across small gaps in them.",
    source = "Caselles, Kimmel and Sapiro, Geodesic Active Contours, 1997")
public final class Geodesic implements DeformableModel<Geodesic.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "1",
              unit = "per voxel",
              min = -100,
              max = 100,
              help =
                  "The mean curvature that the pressure balances. Higher inflates harder, into narrower places and through smaller gaps. Negative deflates; 0 only refines a nearby start.")
          double balloon,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1000,
              help =
                  "Higher ignores finer edges and attracts from farther away. Auto is one voxel.")
          OptionalDouble blur,
      @Parameter(
              value = "1",
              min = 0,
              max = 1000,
              help =
                  "The gradient that counts as an edge, in medians of the gradient inside the start. Higher passes weaker edges.")
          double edge,
      @Parameter(value = "1000", min = 1, help = "The most steps. Higher lets a slow front finish.")
          int steps) {}

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Flow flow = Flow.of(scene);
    float voxel = (float) scene.scan().grid().finestSpacing();
    EdgeMap edges =
        new EdgeMap(scene.scan(), flow.band(), settings.blur().orElse(voxel), settings.edge());
    float balloon = (float) settings.balloon() * (scene.scan().grid().dimensions() - 1);
    RegionForce pressure =
        index -> {
          float open = edges.at(index);
          return balloon * open * open;
        };
    return LevelSet.of(
        flow.with(pressure).with(Tension.geodesic(index -> voxel * edges.at(index))),
        settings.steps());
  }
}
