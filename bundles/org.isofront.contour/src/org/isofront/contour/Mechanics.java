package org.isofront.contour;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The parameters that all parametric models share. A model's settings record implements it, with
 * these texts as help.
 */
public interface Mechanics {
  String TENSION = "Resists stretching. Higher gives a shorter outline, and shrinks it faster.";
  String RIGIDITY = "Resists bending. Higher rounds corners and bridges gaps.";
  String SPACING =
      "Between control points. Higher is faster, stiffer and coarser. Auto follows the start's size.";
  String VOLUMES =
      "A surface is one mesh; slices carries a curve from slice to slice. Auto takes slices if they lie 5 mm apart or more, or if the start is drawn in one.";
  String ENDS = "Whether the ends of an open line stay where they were drawn.";
  String STEPS = "The most steps. Higher lets a slow contour finish.";

  /** How a volume is segmented. */
  enum Volumes {
    AUTO,
    SURFACE,
    SLICES
  }

  /** What holds the ends of an open line. */
  enum Ends {
    FIXED,
    FREE
  }

  /** Returns α in units of the spacing h: a curvature κ gives the speed −α h κ. */
  double tension();

  /** Returns β in units of h³. */
  double rigidity();

  OptionalDouble spacing();

  Volumes volumes();

  /** Returns what holds an open line, or nothing if the model needs an interior. */
  default Optional<Ends> openLines() {
    return Optional.empty();
  }

  int steps();
}
