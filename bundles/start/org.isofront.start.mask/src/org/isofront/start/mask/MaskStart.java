package org.isofront.start.mask;

import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.image.InputException;
import org.osgi.service.component.annotations.Component;

/** Starts from the user's mask or curves, and without those from bubbles around the seeds. */
@Component
@About(
    id = "mask",
    summary = "Starts from the outline of a given mask, or else from bubbles around the seeds.")
public final class MaskStart implements Start<MaskStart.Settings> {
  /** The size of the bubbles. */
  public record Settings(
      @Parameter(
              value = "3",
              unit = "voxels",
              min = 0,
              help = "Higher gives larger bubbles around the seeds, where there is no mask.")
          double radius) {}

  @Override
  public Shape shape(Hints hints, Settings settings, Progress progress) {
    return hints
        .given()
        .or(() -> hints.bubbles(settings.radius()))
        .orElseThrow(() ->
            new InputException(
                "this pipeline needs a start; give a first mask with --init, or mark the object with --seeds or --point"));
  }
}
