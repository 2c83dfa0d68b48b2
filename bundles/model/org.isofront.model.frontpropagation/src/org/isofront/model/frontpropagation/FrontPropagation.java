package org.isofront.model.frontpropagation;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.image.Grid;
import org.isofront.levelset.EdgeMap;
import org.isofront.levelset.Flow;
import org.isofront.levelset.LevelSet;
import org.isofront.levelset.Tension;
import org.osgi.service.component.annotations.Component;

/**
 * A front that moves at a constant speed less its curvature, slowed at edges (Malladi, Sethian and
 * Vemuri, 1995).
 *
 * <p>The speed is k − smoothness · g κ, for the {@link EdgeMap} g. In the paper k = g, which is
 * never zero, so the front creeps over every edge and the run is cut off by hand. Here k is that of
 * {@link Slowdown}, which is zero on a strong edge's crest. A weak edge only slows the front, and
 * it leaks through gaps. The motion has no energy; the trace is the volume swept.
 */
@Component
@About(
    id = "front-propagation",
    summary = "Moves a front at a constant speed, less its curvature, until edges stop it.",
    source = "Malladi, Sethian and Vemuri, Shape Modeling with Front Propagation, 1995")
public final class FrontPropagation implements DeformableModel<FrontPropagation.Settings> {
  /** Which way the front moves. */
  public enum Direction {
    OUTWARD,
    INWARD
  }

  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "outward",
              help =
                  "Outward grows from a start inside the object; inward shrinks from one around it.")
          Direction direction,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1e6,
              help =
                  "Higher gives a rounder front that passes only wider gaps. Auto is a quarter of a voxel.")
          OptionalDouble smoothness,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1000,
              help = "Higher ignores finer edges. Auto is one voxel.")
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
    Grid grid = scene.scan().grid();
    double voxel = grid.finestSpacing();
    EdgeMap edges =
        new EdgeMap(scene.scan(), flow.band(), settings.blur().orElse(voxel), settings.edge());
    float smoothness = (float) settings.smoothness().orElse(voxel / 4);
    flow.with(
        List.of(new Slowdown(grid, edges, settings.direction() == Direction.OUTWARD ? 1 : -1)));
    return LevelSet.of(
        flow.with(new Tension(index -> smoothness * edges.at(index), false)), settings.steps());
  }
}
