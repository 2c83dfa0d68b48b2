package org.isofront.api.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.isofront.api.Status;
import org.isofront.image.Curve;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;

/** One run of a deformable model. One thread at a time calls it. */
public interface Evolution {
  /**
   * Moves the front, in well under a second. It is called until it returns something other than
   * {@link Status#RUNNING}.
   */
  Status step();

  /** Returns the present energy. Asking does not change the result. */
  double energy();

  /**
   * Returns the present front, which is valid until the next step. Asking does not change the
   * result.
   */
  Front front();

  /**
   * Returns the regions, numbered from 1, if the model tells apart more than an object and its
   * background.
   */
  default Optional<LabelMap> phases() {
    return Optional.empty();
  }

  /**
   * Returns further maps to show, by name, such as a smooth approximation or a changing
   * probability.
   */
  default Map<String, ScalarMap> maps() {
    return Map.of();
  }

  /** Returns the evidence as it now stands, if the model has refitted it. */
  default Optional<Evidence> evidence() {
    return Optional.empty();
  }

  /** Returns further lines to show, such as a control lattice. */
  default List<Curve> guides() {
    return List.of();
  }
}
