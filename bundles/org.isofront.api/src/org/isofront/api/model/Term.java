package org.isofront.api.model;

import java.util.List;
import java.util.Optional;
import org.isofront.image.ScalarMap;

/**
 * A part of a model's energy, within one run. Its speed is the descent of its energy: moving a
 * piece dA of the front outward by dn changes the energy by −speed · dA · dn. Speeds are on the
 * scale of log-odds: 1 is a modest push.
 */
public interface Term {
  /** Adapts to the front before a step, as in estimating a pose. */
  default void update(Front front) {}

  double energy(Front front);

  /** Adds the outward speed at each of some points of the front. */
  void addSpeed(FrontPoints points, float[] speeds);

  /**
   * Returns about how fast the speed falls per unit of length that the front advances. A solver may
   * step by it.
   */
  default double stiffness() {
    return 0;
  }

  /** Returns the channels on which the model should work, if this term corrects the image. */
  default Optional<List<ScalarMap>> correctedChannels() {
    return Optional.empty();
  }
}
