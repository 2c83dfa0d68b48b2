package org.isofront.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Minimises a smooth function within bounds, by limited-memory BFGS with two-metric projection
 * (Gafni and Bertsekas, 1984).
 *
 * <p>A variable that its gradient presses against a bound is held there. The others take a
 * quasi-Newton step, which is projected into the bounds and halved until the function falls enough.
 */
public final class BoundedLbfgs {
  private static final int MEMORY = 10;
  private static final int HALVINGS = 40;
  private static final double SUFFICIENT_FALL = 1e-4;
  private static final double NEGLIGIBLE_FALL = 1e-12;

  private final Objective objective;
  private final double[] lower;
  private final double[] upper;

  /** A function with a gradient. */
  public interface Objective {
    /** Returns the value at a point, and adds the gradient there to an array of zeros. */
    double evaluate(double[] point, double[] gradient);
  }

  private record Probe(double[] point, double value, double[] gradient) {}

  /** A step, and the change in the gradient along it. */
  private record Secant(double[] step, double[] change) {}

  /** Takes bounds for each variable, which may be infinite. */
  public BoundedLbfgs(Objective objective, double[] lower, double[] upper) {
    this.objective = objective;
    this.lower = lower;
    this.upper = upper;
  }

  /**
   * Returns a point at which no free part of the gradient exceeds a tolerance, or the best one
   * within a number of steps.
   */
  public double[] minimise(double[] start, double tolerance, int steps) {
    List<Secant> history = new ArrayList<>();
    Probe here = probe(start);
    for (int step = 0; step < steps; step++) {
      boolean[] free = free(here);
      double[] slope = restricted(here.gradient, free);
      if (Arrays.stream(slope).allMatch(part -> Math.abs(part) <= tolerance)) {
        break;
      }
      Probe next = search(here, newtonStep(slope, history, free));
      if (here.value - next.value > NEGLIGIBLE_FALL * Math.abs(here.value)) {
        history.addFirst(
            new Secant(plus(next.point, -1, here.point), plus(next.gradient, -1, here.gradient)));
        history.subList(Math.min(MEMORY, history.size()), history.size()).clear();
      } else if (history.isEmpty()) {
        break;
      } else {
        history.clear();
      }
      here = next;
    }
    return here.point;
  }

  private boolean[] free(Probe at) {
    boolean[] free = new boolean[lower.length];
    for (int k = 0; k < free.length; k++) {
      free[k] = at.gradient[k] > 0 ? at.point[k] > lower[k] : at.point[k] < upper[k];
    }
    return free;
  }

  /**
   * The two-loop recursion, over the free variables and the secants that curve upward among them.
   */
  private static double[] newtonStep(double[] slope, List<Secant> history, boolean[] free) {
    List<Secant> secants =
        history.stream()
            .map(secant ->
                new Secant(restricted(secant.step, free), restricted(secant.change, free)))
            .filter(secant ->
                dot(secant.step, secant.change)
                    > NEGLIGIBLE_FALL * dot(secant.change, secant.change))
            .toList();
    double[] step = slope;
    double[] shares = new double[secants.size()];
    for (int k = 0; k < shares.length; k++) {
      Secant secant = secants.get(k);
      shares[k] = dot(secant.step, step) / dot(secant.step, secant.change);
      step = plus(step, -shares[k], secant.change);
    }
    double scale =
        secants.stream()
            .findFirst()
            .map(last -> dot(last.step, last.change) / dot(last.change, last.change))
            .orElse(1 / Math.max(1, Math.sqrt(dot(slope, slope))));
    step = plus(new double[step.length], scale, step);
    for (int k = shares.length - 1; k >= 0; k--) {
      Secant secant = secants.get(k);
      step =
          plus(
              step,
              shares[k] - dot(secant.change, step) / dot(secant.step, secant.change),
              secant.step);
    }
    return step;
  }

  private Probe search(Probe from, double[] step) {
    for (int halving = 0; halving < HALVINGS; halving++) {
      Probe trial = probe(plus(from.point, -Math.scalb(1.0, -halving), step));
      double expected = Math.min(0, dot(from.gradient, plus(trial.point, -1, from.point)));
      if (trial.value <= from.value + SUFFICIENT_FALL * expected) {
        return trial;
      }
    }
    return from;
  }

  private Probe probe(double[] wanted) {
    double[] point = new double[wanted.length];
    Arrays.setAll(point, k -> Math.clamp(wanted[k], lower[k], upper[k]));
    double[] gradient = new double[point.length];
    return new Probe(point, objective.evaluate(point, gradient), gradient);
  }

  private static double[] restricted(double[] vector, boolean[] free) {
    double[] part = new double[vector.length];
    Arrays.setAll(part, k -> free[k] ? vector[k] : 0);
    return part;
  }

  private static double[] plus(double[] vector, double factor, double[] other) {
    double[] sum = new double[vector.length];
    Arrays.setAll(sum, k -> vector[k] + factor * other[k]);
    return sum;
  }

  private static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int k = 0; k < first.length; k++) {
      sum += first[k] * second[k];
    }
    return sum;
  }
}
