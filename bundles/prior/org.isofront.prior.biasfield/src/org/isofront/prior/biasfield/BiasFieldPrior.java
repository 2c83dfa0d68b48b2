package org.isofront.prior.biasfield;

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
 * Estimates a smooth multiplicative field in turn with the front, as Cobzas and Schmidt (2009)
 * propose, and hands the model the image divided by it.
 *
 * <p>Each channel is taken as I = b · c, with one constant c inside the front and one outside. b is
 * a polynomial, fitted by robust least squares. The term has no energy or speed of its own; it
 * lowers those of the model.
 */
@Component
@About(
    id = "bias-field",
    summary = "Corrects a smooth, multiplicative unevenness of brightness as the front moves.")
public final class BiasFieldPrior implements Prior<BiasFieldPrior.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "2",
              min = 1,
              max = 5,
              help =
                  "The degree of the field's polynomial. Higher follows a wavier field, but may mistake the object for one.")
          int degree) {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return Set.of(Trait.INTENSITY_REGIONS);
  }

  @Override
  public Term term(Scan scan, Shape start, State state, Settings settings) {
    return new Correction(scan, new Polynomials(scan.grid(), settings.degree()));
  }
}
