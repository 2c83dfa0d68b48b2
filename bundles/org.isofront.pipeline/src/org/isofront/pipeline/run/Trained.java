package org.isofront.pipeline.run;

import java.util.List;
import java.util.Map;
import org.isofront.api.Kind;
import org.isofront.api.State;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.Reorientation;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Pipeline;
import org.isofront.pipeline.Round;

/**
 * A pipeline with what it has learned. It holds nothing of the services' own classes.
 *
 * @param versions the version of each service that was used, by {@code kind/id}
 */
public record Trained(
    Pipeline pipeline,
    Map<String, String> versions,
    Channels channels,
    int dimensions,
    Unit unit,
    List<Subject> subjects) {
  /** One object, and what each round has learned about it. */
  public record Subject(Target target, List<State> rounds) {}

  public List<Target> targets() {
    return subjects.stream().map(Subject::target).toList();
  }

  /**
   * Returns what was learned under a pipeline with another solver, start, model or priors. Any
   * other change is refused.
   */
  public Trained with(Pipeline changed) {
    if (!learning(changed).equals(learning(pipeline))) {
      throw new InputException(
          "rounds, features, classifier and field are fixed by training; train again to change them");
    }
    return new Trained(changed, versions, channels, dimensions, unit, subjects);
  }

  private static List<Round> learning(Pipeline pipeline) {
    return pipeline.rounds().stream()
        .map(round ->
            new Round(
                round.parameters(),
                round.stages().stream()
                    .filter(stage -> stage.kind().compareTo(Kind.FIELD) <= 0)
                    .toList()))
        .toList();
  }

  /** Refuses an image that is not of the training's kind. */
  void check(Image image) {
    int own = Reorientation.canonical(image.grid()).target().dimensions();
    if (own != dimensions) {
      throw new InputException(
          "the image is "
              + own
              + "D, but the training scans were "
              + dimensions
              + "D; train on scans of this kind");
    }
    if (image.grid().unit() != unit
        && !(channels.spacing().equals(Vec3.ONES) && image.grid().spacing().equals(Vec3.ONES))) {
      throw new InputException(
          unit == Unit.MILLIMETRE
              ? "the image has no voxel size, but the training scans had; give it with --spacing"
              : "the image has a voxel size, but the training scans had none; train again with --spacing");
    }
    channels.check(image);
  }
}
