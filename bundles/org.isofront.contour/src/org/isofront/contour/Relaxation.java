package org.isofront.contour;

import org.isofront.api.Progress;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Grid;

/**
 * Semi-implicit iterations on one net: (drag + A) move = all speeds, where A holds the internal
 * forces. The net comes to rest where the forces balance, whatever the drag. So each point's drag
 * is raised to the stiffness that its last move met, and to what keeps a move below half an edge.
 */
final class Relaxation {
  private static final int MOST_ITERATIONS = 8;

  /** The net is due for resampling when a point has travelled this share of the spacing. */
  private static final double DUE = 0.9;

  /** The net is still when no move is longer than this share of the stage's length. */
  private static final double STILL = 0.015;

  private static final double ROUGHLY_STILL = 0.06;

  /** A move below this share of the stage's length tells little about the stiffness. */
  private static final double SLIGHT = 0.05;

  private static final double STIFFEST = 30;
  private static final double EASING = 0.7;
  private static final double SPREADING = 0.2;
  private static final double IMMOVABLE = 1e9;

  /** A point on the image's border leaves it only under a stronger inward speed than this. */
  private static final double ADHESION = 0.2;

  private final Net net;
  private final Grid grid;
  private final Mechanics mechanics;
  private final Walls walls;
  private final Stage stage;
  private final double leastDrag;
  private final double[] stiffnesses;
  private final double[] travels;

  private float[] lastPushes;
  private double[] moves;

  Relaxation(Net net, Grid grid, Mechanics mechanics, Walls walls, Stage stage) {
    this.net = net;
    this.grid = grid;
    this.mechanics = mechanics;
    this.walls = walls;
    this.stage = stage;
    double drag = 1 / stage.length();
    for (Term force : stage.forces()) {
      drag += force.stiffness();
    }
    leastDrag = drag;
    stiffnesses = new double[net.count()];
    travels = new double[net.count()];
    lastPushes = new float[net.count()];
    moves = new double[net.count()];
  }

  /** Iterates until the net is still or due for resampling, and returns the longest travel. */
  double run(Progress progress) {
    for (int iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
      progress.checkCancelled();
      iterate();
      if (isStill() || longest(travels) > DUE * net.spacing) {
        break;
      }
    }
    return longest(travels);
  }

  /** Returns a travel as a share of the move that a speed of one causes. */
  double relative(double travel) {
    return travel * leastDrag;
  }

  boolean isStill() {
    return relative(longest(moves)) < (stage.rough() ? ROUGHLY_STILL : STILL);
  }

  private void iterate() {
    Bending bending = new Bending(net);
    FrontPoints places = bending.places(grid);
    float[] pushes = new float[net.count()];
    for (Term force : stage.forces()) {
      force.addSpeed(places, pushes);
    }
    double tension = mechanics.tension() / net.spacing;
    double rigidity = mechanics.rigidity() / net.spacing;
    double[] speeds = bending.speeds(tension, rigidity);
    double[] drags = new double[speeds.length];
    net.inPieces((from, to) -> {
      for (int i = from; i < to; i++) {
        drags[i] = isHeld(i, pushes[i]) ? IMMOVABLE * leastDrag : drag(i, pushes[i]);
        speeds[i] = allowed(places, i, (speeds[i] + pushes[i]) / drags[i]) * drags[i];
      }
    });
    lastPushes = pushes;
    moves = net.solve(drags, tension, rigidity, speeds);
    net.inPieces((from, to) -> {
      for (int i = from; i < to; i++) {
        moves[i] = Math.clamp(allowed(places, i, moves[i]), -net.spacing / 2, net.spacing / 2);
        if (!isFixedEnd(i)) {
          move(i, bending);
        }
      }
    });
    net.measure();
  }

  private double drag(int point, float push) {
    double move = moves[point];
    double slight = SLIGHT / leastDrag;
    double met = (lastPushes[point] - push) * move / (move * move + slight * slight);
    stiffnesses[point] = Math.clamp(met, EASING * stiffnesses[point], STIFFEST * leastDrag);
    return Math.max(Math.max(leastDrag, stiffnesses[point]), 2 * Math.abs(push) / net.spacing);
  }

  private boolean isFixedEnd(int point) {
    return net.isEnd(point) && mechanics.openLines().orElseThrow() == Mechanics.Ends.FIXED;
  }

  private boolean isHeld(int point, float push) {
    for (int axis = 0; axis < net.axes(); axis++) {
      double place = net.points[axis][point] / grid.spacing().get(axis);
      double normal = net.normals[axis][point];
      if (normal < -0.9 ? place < -0.25 : normal > 0.9 && place > grid.size(axis) - 0.75) {
        return push > -ADHESION || isFixedEnd(point);
      }
    }
    return isFixedEnd(point);
  }

  private double allowed(FrontPoints places, int point, double move) {
    if (!walls.exist()) {
      return move;
    }
    double least = -walls.inward(places, point);
    double most = walls.outward(places, point);
    return least > most ? (least + most) / 2 : Math.clamp(move, least, most);
  }

  private void move(int point, Bending bending) {
    double outward = 0;
    for (int axis = 0; axis < net.axes(); axis++) {
      double side = grid.spacing().get(axis);
      double normal = net.normals[axis][point];
      double from = net.points[axis][point];
      double wanted = from + moves[point] * normal + SPREADING * bending.slide(axis, point);
      net.points[axis][point] = Math.clamp(wanted, -side / 2, (grid.size(axis) - 0.5) * side);
      outward += (net.points[axis][point] - from) * normal;
    }
    moves[point] = outward;
    travels[point] += outward;
  }

  private static double longest(double[] lengths) {
    double longest = 0;
    for (double length : lengths) {
      longest = Math.max(longest, Math.abs(length));
    }
    return longest;
  }
}
