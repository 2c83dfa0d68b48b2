package org.isofront.levelset.shape;

import java.util.List;
import org.apache.commons.math3.linear.RealMatrix;

/** A shape in its own coordinates, in which it has the volume of the unit disc or ball. */
public interface Silhouette {
  /** Returns the signed distance to the outline, positive inside. */
  double depth(double[] point);

  Spread spread();

  /**
   * Returns the rotations and reflections from which to seek its pose in a region; the first is
   * preferred.
   */
  List<RealMatrix> turnsToward(Spread region);

  /** Returns the cost of a squared relative stretch, in squared distances from the outline. */
  double rigidity();

  /** Returns the number of ways in which it varies. */
  default int modeCount() {
    return 0;
  }

  /** Returns what one standard deviation of a mode adds to the depth. */
  default double mode(int mode, double[] point) {
    return 0;
  }

  /** Returns this shape with so many standard deviations of each mode added. */
  default Silhouette varied(double[] deviations) {
    return this;
  }
}
