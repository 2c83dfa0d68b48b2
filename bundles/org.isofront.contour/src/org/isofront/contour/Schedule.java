package org.isofront.contour;

import java.util.List;
import java.util.Optional;
import org.isofront.api.model.Front;

/** The stages of a run. It is gone through again for each curve that is carried to a new slice. */
public interface Schedule {
  /** Returns the stage of a number, counted from 0, or nothing after the last. */
  Optional<Stage> stage(int number, Front front);

  static Schedule of(List<Stage> stages) {
    return (number, _) ->
        number < stages.size() ? Optional.of(stages.get(number)) : Optional.empty();
  }
}
