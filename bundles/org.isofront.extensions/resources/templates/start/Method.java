package @PACKAGE@;

import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.image.InputException;
import org.isofront.image.Mask;
import org.isofront.numerics.DistanceTransform;
import org.osgi.service.component.annotations.Component;

/** Everything within some distance of an object seed. */
@Component
@About(id = "@ID@", summary = "Starts from the seeds, grown by a margin.")
public final class @CLASS@ implements Start<@CLASS@.Settings> {
  /** The parameters. Forms, checks and help are made from them. */
  public record Settings(
      @Parameter(value = "2", unit = "mm", min = 0, help = "Higher starts farther from the seeds.")
          double margin) {}

  @Override
  public Shape shape(Hints hints, Settings settings, Progress progress) {
    Mask seeds = hints.scan().seeds().object();
    if (seeds.isEmpty()) {
      throw new InputException("the start @ID@ needs a seed in the object; give --seeds or --point");
    }
    return new Shape(DistanceTransform.to(seeds).above(settings.margin()).inverted());
  }
}
