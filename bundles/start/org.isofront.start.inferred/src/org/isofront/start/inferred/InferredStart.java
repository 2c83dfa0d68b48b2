package org.isofront.start.inferred;

import java.util.Optional;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.image.InputException;
import org.osgi.service.component.annotations.Component;

/** Starts from the labels that the stages before have found, unless the user gave a first mask. */
@Component
@About(
    id = "inferred",
    summary =
        "Starts from the labels that the stages before have found, unless a first mask is given.")
public final class InferredStart implements Start<InferredStart.Settings> {
  private static final double BUBBLE_VOXELS = 3;

  /** Whether seeds come first. */
  public record Settings(
      @Parameter(
              value = "false",
              help = "If true, it starts from bubbles around the seeds where there are any.")
          boolean markers) {}

  @Override
  public Shape shape(Hints hints, Settings settings, Progress progress) {
    return hints
        .given()
        .or(() -> settings.markers() ? hints.bubbles(BUBBLE_VOXELS) : Optional.empty())
        .or(() -> hints.inferred().get().map(Shape::new))
        .orElseThrow(() ->
            new InputException(
                "the start \"inferred\" has no labels to start from; add a classifier, a field or a round before it"));
  }
}
