package org.isofront.levelset.shape;

import org.isofront.api.model.FrontPoints;
import org.isofront.numerics.GoldenSection;

/** An even sample of a front's points, with the measure that each stands for. */
record Outline(double[][] points, double[] measures) {
  static Outline of(FrontPoints front, int most) {
    int count = Math.min(most, front.count());
    Outline outline = new Outline(new double[count][front.grid().dimensions()], new double[count]);
    for (int i = 0; i < count; i++) {
      int point = count == front.count() ? i : GoldenSection.index(i, front.count());
      locate(front, point, outline.points[i]);
      outline.measures[i] = front.measures()[point];
    }
    return outline;
  }

  /** Writes a point's coordinates. */
  static void locate(FrontPoints front, int point, double[] place) {
    for (int axis = 0; axis < place.length; axis++) {
      place[axis] = front.positions()[axis][point] * front.grid().spacing().get(axis);
    }
  }
}
