package org.isofront.pipeline.round;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.api.State;
import org.isofront.image.Vec3;

/**
 * What one round has learned about one object.
 *
 * @param priors by id
 */
public record Learned(
    Framing framing,
    List<State> features,
    State classifier,
    State field,
    Map<String, State> priors,
    Tuning tuning) {
  public static Learned of(State state) {
    double[] spacing = state.doubles("spacing");
    State priors = state.child("priors");
    return new Learned(
        new Framing(
            Vec3.of(axis -> spacing[axis]),
            state.has("margin") ? state.number("margin") : Double.POSITIVE_INFINITY),
        state.children("features"),
        state.child("classifier"),
        state.child("field"),
        priors.entries().keySet().stream().collect(Collectors.toMap(id -> id, priors::child)),
        Tuning.of(state.child("tuning")));
  }

  public State state() {
    State byId = State.EMPTY;
    for (Map.Entry<String, State> prior : priors.entrySet()) {
      byId = byId.with(prior.getKey(), prior.getValue());
    }
    State state =
        State.EMPTY
            .with("spacing", IntStream.range(0, 3).mapToDouble(framing.spacing()::get).toArray())
            .with("features", features)
            .with("classifier", classifier)
            .with("field", field)
            .with("priors", byId)
            .with("tuning", tuning.state());
    return Double.isFinite(framing.margin()) ? state.with("margin", framing.margin()) : state;
  }

  public Learned with(Tuning other) {
    return new Learned(framing, features, classifier, field, priors, other);
  }
}
