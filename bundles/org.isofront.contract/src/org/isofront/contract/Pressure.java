package org.isofront.contract;

import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;

/** A term that pushes the whole front outward at one speed, or inward at a negative one. */
public record Pressure(float speed) implements Term {
  @Override
  public double energy(Front front) {
    return -speed * front.mask().volume();
  }

  @Override
  public void addSpeed(FrontPoints points, float[] speeds) {
    for (int i = 0; i < points.count(); i++) {
      speeds[i] += speed;
    }
  }
}
