package org.isofront.start.inferred;

import org.isofront.api.About;
import org.isofront.api.Progress;
import org.isofront.api.Service;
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
public final class InferredStart implements Start<Service.None> {
  @Override
  public Shape shape(Hints hints, Service.None settings, Progress progress) {
    return hints
        .given()
        .or(() -> hints.inferred().get().map(Shape::new))
        .orElseThrow(
            () ->
                new InputException(
                    "the start \"inferred\" has no labels to start from; add a classifier, a field or a round before it"));
  }
}
