package org.isofront.start.seeds;

import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.image.InputException;
import org.osgi.service.component.annotations.Component;

/** Starts from bubbles around the object's seeds. */
@Component
@About(id = "seeds", summary = "Starts from bubbles around the seeds of the object.")
public final class SeedStart implements Start<SeedStart.Settings> {
  /** The size of the bubbles. */
  public record Settings(
      @Parameter(
              value = "2",
              unit = "voxels",
              min = 0,
              help = "Higher gives larger bubbles, which a smoothing force cannot close.")
          double radius) {}

  @Override
  public Shape shape(Hints hints, Settings settings, Progress progress) {
    return hints
        .bubbles(settings.radius())
        .orElseThrow(() ->
            new InputException(
                "this pipeline starts from seeds; mark the object with --seeds or --point"));
  }
}
