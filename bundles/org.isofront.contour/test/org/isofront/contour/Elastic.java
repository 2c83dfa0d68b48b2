package org.isofront.contour;

import java.util.List;
import java.util.OptionalDouble;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Term;
import org.isofront.contract.Phantom;

/** Settings for a contour without a model. */
record Elastic(double tension, double rigidity, Volumes volumes) implements Mechanics {
  @Override
  public OptionalDouble spacing() {
    return OptionalDouble.empty();
  }

  @Override
  public int steps() {
    return 1000;
  }

  /** Returns a run from a phantom's object under some forces alone. */
  Evolution run(Phantom start, Term... forces) {
    return new ActiveContour(
        Contour.of(Scene.of(start.scan(), start.truth()), this),
        Schedule.of(List.of(new Stage(1, List.of(forces), false))));
  }
}
