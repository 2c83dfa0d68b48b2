package org.isofront.prior.connectivity;

import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.Trait;
import org.isofront.api.model.Prior;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;
import org.osgi.service.component.annotations.Component;

/**
 * Draws the nearest points of separate parts together (Tsechpenakis, 2011, equations 2.15 to 2.17).
 *
 * <p>E = weight · cross-section · Σ d over pairs of parts, for the least distance d between their
 * voxels. Departs from the chapter by leaving out pairs beyond a reach, without which each speck
 * would pull on every other, and by spreading the pull from a point over a bridge of some width.
 */
@Component
@About(
    id = "connectivity",
    summary = "Bridges the gaps between parts that lie near each other.",
    source = "Tsechpenakis, Deformable Model-Based Medical Image Segmentation, 2011")
public final class ConnectivityPrior implements Prior<ConnectivityPrior.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "4",
              min = 0,
              max = 1000,
              help =
                  "The speed along a bridge's middle. Higher joins parts against stronger evidence.")
          double weight,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1e6,
              help = "Higher joins parts that lie farther apart. Auto is 10 voxels.")
          OptionalDouble reach,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 1e-6,
              max = 1e6,
              help = "Higher makes wider bridges. Auto is 6 voxels.")
          OptionalDouble width) {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES);
  }

  @Override
  public Term term(Scan scan, Shape start, State state, Settings settings) {
    double voxel = scan.grid().finestSpacing();
    return new Bridges(
        scan.grid(),
        settings.weight(),
        settings.reach().orElse(10 * voxel),
        settings.width().orElse(6 * voxel) / 2);
  }
}
