package org.isofront.model.continuouscrf;

import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evidence;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.levelset.Flow;
import org.isofront.levelset.LazyMap;
import org.isofront.levelset.LevelSet;
import org.isofront.levelset.Tension;
import org.osgi.service.component.annotations.Component;

/**
 * A conditional random field inside a level set (Cobzas and Schmidt, 2009).
 *
 * <p>E = −∫ inside L + smoothness · ∫ front g, for the field's node log-odds L = 2 w·f and its
 * boundary cost g. The speed is L + div(g ∇φ / |∇φ|); the poster prints the opposite sign for L,
 * against its own energy. Departs from it by moving a narrow band only, and by keeping a part one
 * voxel thick for as long as the log-odds and the priors favour it.
 */
@Component
@About(
    id = "continuous-crf",
    summary = "Moves a level set under a random field's own log-odds and learned boundary cost.",
    source =
        "Cobzas and Schmidt, Increased Discrimination in Level Set Methods with Embedded Conditional Random Fields, 2009")
public final class ContinuousCrf implements DeformableModel<ContinuousCrf.Settings> {
  /**
   * The start is the minimum of nearly the same energy, so only its place within the voxels is
   * sought.
   */
  private static final double TOLERANCE = 0.04;

  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "1",
              min = 0,
              max = 1000,
              help =
                  "Multiplies the field's boundary cost. Higher gives a shorter, rounder outline.")
          double smoothness,
      @Parameter(value = "200", min = 1, help = "The most steps. Higher lets a slow front finish.")
          int steps) {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return Set.of(Trait.EVIDENCE);
  }

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Evidence evidence = scene.evidence().orElseThrow();
    LazyMap logOdds = new LazyMap(scene.scan().grid(), evidence::logOdds);
    LazyMap cost = new LazyMap(scene.scan().grid(), evidence::boundaryCost);
    float smoothness = (float) settings.smoothness();
    Flow flow =
        Flow.of(scene)
            .with(logOdds::at)
            .with(Tension.geodesic(voxel -> smoothness * cost.at(voxel)));
    return LevelSet.of(flow.keepingThinParts().restingBelow(TOLERANCE), settings.steps());
  }
}
