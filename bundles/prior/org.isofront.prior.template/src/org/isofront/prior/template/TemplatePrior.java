package org.isofront.prior.template;

import java.util.List;
import java.util.Optional;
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
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.Mask;
import org.isofront.levelset.shape.Prototypes;
import org.isofront.levelset.shape.ShapeTerm;
import org.osgi.service.component.annotations.Component;

/**
 * Draws the front toward a template under an affine pose that is estimated alongside (Cobzas and
 * Schmidt, 2009). The template is one given mask, or the aligned training masks' mean distance map
 * with its main modes (Leventon, Grimson and Faugeras, 2000).
 *
 * <p>The poster's β ∫ H(φ) (sφ − φₛ)² is zero for an empty shape and only ever shrinks a front, so
 * the energy is that of {@link ShapeTerm} instead. The pose is a robust fit to the front, in which
 * a stretch has a small cost, and may be a reflection.
 */
@Component
@About(
    id = "template",
    summary = "Draws the front toward a learned or given shape, at any place, size and rotation.",
    source =
        "Cobzas and Schmidt, Increased Discrimination in Level Set Methods with Embedded Conditional Random Fields, 2009")
public final class TemplatePrior implements Prior<TemplatePrior.Settings> {
  private static final int MOST_MASKS = 48;

  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "1",
              min = 0,
              max = 1000,
              help = "Higher keeps the outline closer to the template.")
          double weight,
      @Parameter(
              value = "none",
              help = "A mask file to take as the template, in place of the training masks.")
          Optional<Image> shape,
      @Parameter(
              value = "5",
              min = 0,
              max = 20,
              help = "The most modes of variation to learn. Higher lets the template bend more.")
          int modes) {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return Set.of(Trait.INTERIOR);
  }

  @Override
  public State learn(List<Mask> masks, Settings settings, Progress progress) {
    List<Mask> shapes = Prototypes.among(masks, MOST_MASKS);
    if (shapes.isEmpty() || settings.shape().isPresent()) {
      return State.EMPTY;
    }
    Alignment alignment = Alignment.of(shapes, progress);
    State state = State.ofVersion(1).with("template", alignment.template(settings.modes()).state());
    // The misfit is the mean's, since the modes fit their own training masks too well. One mask
    // tells nothing of it.
    int count = shapes.size();
    return count == 1
        ? state
        : state.with(
            "misfit",
            ShapeTerm.misfit(alignment.template(0), shapes, progress) * count / (count - 1));
  }

  @Override
  public Term term(Scan scan, Shape start, State state, Settings settings) {
    if (settings.shape().isPresent()) {
      Mask given = Prototypes.given(settings.shape().get(), scan.grid(), "the template's shape");
      return new ShapeTerm(
          Alignment.of(Prototypes.among(List.of(given), 1), Progress.NONE).template(0),
          start.mask(),
          settings.weight(),
          OptionalDouble.empty());
    }
    if (!state.atMost(1).has("template")) {
      throw new InputException(
          "the prior template has no shape; train on labelled cases, or set its parameter shape to a mask file");
    }
    return new ShapeTerm(
        Template.of(state.child("template")),
        start.mask(),
        settings.weight(),
        state.has("misfit") ? OptionalDouble.of(state.number("misfit")) : OptionalDouble.empty());
  }
}
