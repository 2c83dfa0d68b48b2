package org.isofront.model.metamorphs;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Vec3;
import org.isofront.numerics.Parallel;

/**
 * Fits a lattice's shifts by gradient descent. A control point's gradient is the sum of the forces
 * on the outline that it moves, and is divided by the size of that stretch.
 */
final class Fitting {
  private static final int ITERATIONS = 5;
  static final int POINTS_PER_TASK = 1024;

  private final Lattice lattice;
  private final FrontPoints points;
  private final Lattice.Support[] supports;
  private final double[] masses;

  Fitting(Lattice lattice, FrontPoints points) {
    this.lattice = lattice;
    this.points = points;
    supports = new Lattice.Support[points.count()];
    forEachPoint(i -> supports[i] = lattice.support(place(i)));
    masses = gather(_ -> 1);
  }

  /** Descends the terms, and returns the longest move of a point along its normal, in voxels. */
  double descend(List<Term> terms, Progress progress) {
    double drag = terms.stream().mapToDouble(Term::stiffness).sum();
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      progress.checkCancelled();
      FrontPoints moved = moved();
      float[] speeds = new float[points.count()];
      terms.forEach(term -> term.addSpeed(moved, speeds));
      for (int axis = 0; axis < points.grid().dimensions(); axis++) {
        float[] normals = points.normals()[axis];
        double[] forces = gather(i -> speeds[i] * normals[i]);
        double mobility = 1 / (drag * points.grid().spacing().get(axis));
        for (int control = 0; control < forces.length; control++) {
          lattice.nudge(
              control, axis, mobility * forces[control] / (masses[control] + Double.MIN_NORMAL));
        }
      }
    }
    double[] moves = new double[points.count()];
    forEachPoint(i ->
        moves[i] = Math.abs(lattice.shift(supports[i]).dot(Vec3.of(a -> points.normals()[a][i]))));
    return Arrays.stream(moves).max().orElse(0);
  }

  private void forEachPoint(IntConsumer work) {
    Parallel.ranges(
        points.count(), POINTS_PER_TASK, (from, to) -> IntStream.range(from, to).forEach(work));
  }

  private Vec3 place(int point) {
    return Vec3.of(axis -> points.positions()[axis][point]);
  }

  private FrontPoints moved() {
    float[][] positions = new float[3][points.count()];
    forEachPoint(i -> {
      Vec3 shift = lattice.shift(supports[i]);
      for (int axis = 0; axis < 3; axis++) {
        positions[axis][i] = points.positions()[axis][i] + (float) shift.get(axis);
      }
    });
    return new FrontPoints(points.grid(), positions, points.normals(), points.measures());
  }

  /** Returns ∫ B · value over the outline, for each control point's spline B. */
  private double[] gather(IntToDoubleFunction value) {
    int piece = Math.max(POINTS_PER_TASK, lattice.count());
    double[] sums = new double[lattice.count()];
    for (double[] part :
        Parallel.map(
            Math.ceilDiv(points.count(), piece),
            p -> gather(value, p * piece, Math.min(points.count(), (p + 1) * piece)))) {
      Arrays.setAll(sums, control -> sums[control] + part[control]);
    }
    return sums;
  }

  private double[] gather(IntToDoubleFunction value, int from, int to) {
    double[] sums = new double[lattice.count()];
    for (int i = from; i < to; i++) {
      lattice.spread(supports[i], value.applyAsDouble(i) * points.measures()[i], sums);
    }
    return sums;
  }
}
