package org.isofront.prior.ellipse;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.Trait;
import org.isofront.api.model.Prior;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;
import org.isofront.image.Mask;
import org.isofront.levelset.shape.Prototypes;
import org.isofront.levelset.shape.ShapeTerm;
import org.osgi.service.component.annotations.Component;

/**
 * Draws the front toward the ellipse, or in 3D the ellipsoid, that fits it best. This is a {@link
 * ShapeTerm} on the unit ball, whose affine images are the ellipses. Training learns how closely
 * the true shapes are ellipses, and so how hard to pull.
 */
@Component
@About(
    id = "ellipse",
    summary = "Draws the front toward the ellipse or ellipsoid that fits it best.")
public final class EllipsePrior implements Prior<EllipsePrior.Settings> {
  private static final int MOST_MASKS = 40;

  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "1",
              min = 0,
              max = 1000,
              help = "Higher keeps the outline closer to an ellipse.")
          double weight) {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return Set.of(Trait.INTERIOR);
  }

  @Override
  public State learn(List<Mask> masks, Settings settings, Progress progress) {
    List<Mask> shapes = Prototypes.among(masks, MOST_MASKS);
    return shapes.isEmpty()
        ? State.EMPTY
        : State.ofVersion(1)
            .with(
                "misfit",
                ShapeTerm.misfit(UnitBall.of(shapes.getFirst().grid()), shapes, progress));
  }

  @Override
  public Term term(Scan scan, Shape start, State state, Settings settings) {
    OptionalDouble misfit =
        state.atMost(1).has("misfit")
            ? OptionalDouble.of(state.number("misfit"))
            : OptionalDouble.empty();
    return new ShapeTerm(UnitBall.of(scan.grid()), start.mask(), settings.weight(), misfit);
  }
}
