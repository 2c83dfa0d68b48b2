package org.isofront.contour;

import java.util.Optional;
import java.util.OptionalDouble;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;

/** Cohen's balloon (1991): one outward speed everywhere, whose energy is −speed · volume. */
public record Balloon(double speed) implements Term {
  public static final String HELP =
      "Inflates the contour past weak edges, or deflates it if negative, and is released once edges hold it. Auto is 0.35 from seeds, else 0.";

  private static final double FROM_SEEDS = 0.35;

  /** Returns the balloon that the user asked for, or else one if the start only wraps the seeds. */
  public static Optional<Balloon> of(OptionalDouble speed, Shape start) {
    double chosen = speed.orElse(start.bubbles() ? FROM_SEEDS : 0);
    return chosen == 0 ? Optional.empty() : Optional.of(new Balloon(chosen));
  }

  @Override
  public double energy(Front front) {
    return -speed * front.mask().volume();
  }

  @Override
  public void addSpeed(FrontPoints points, float[] speeds) {
    for (int i = 0; i < points.count(); i++) {
      speeds[i] += (float) speed;
    }
  }
}
