package org.isofront.contour;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Quantiles;

/**
 * The pull of edges at one scale σ: E = −σ/2 ∫ log(1 + |∇(G ∗ I)|² / ε²).
 *
 * <p>For edges weaker than ε this is (2.3). The logarithm gives all stronger ones the same
 * stiffness, so one pace suits any contrast. ε is a quarter of the image's strongest edges, and at
 * least twice its median gradient, which stands for noise. Only the points of the contour are ever
 * evaluated.
 */
public final class EdgeTerm implements Term {
  private static final double STRONGEST = 0.995;
  private static final double SHARE_OF_STRONGEST = 0.25;
  private static final double ABOVE_NOISE = 2;
  private static final double FLAT = 1e-4;

  /** Without a given finest cell, this many fit into the start's size. */
  private static final double CELLS_PER_SIZE = 100;

  private final Octave octave;
  private final int axes;
  private final double[] cell = new double[3];
  private final double weak;

  private EdgeTerm(Octave octave, Layout layout, double weak) {
    this.octave = octave;
    this.weak = weak;
    axes = layout.axes();
    for (int axis = 0; axis < 3; axis++) {
      cell[axis] = octave.factors()[axis] * layout.grid().spacing().get(axis);
    }
  }

  /**
   * Returns stages from coarse to fine, each at half the scale of the one before.
   *
   * @param reach how far the first feels an edge, as a share of the start's size
   * @param detail the side of the last one's cells
   */
  public static List<Stage> stages(Contour contour, double reach, OptionalDouble detail) {
    Layout layout = contour.layout();
    double voxel = layout.grid().finestSpacing();
    double side = Math.max(voxel, detail.orElse(layout.size() / CELLS_PER_SIZE));
    double coarsest = Math.max(reach * layout.size(), 2 * voxel) / Math.sqrt(2);
    Deque<Octave> octaves = new ArrayDeque<>();
    octaves.push(Octave.of(contour.scene().scan().channels()).coarsened(layout, side));
    while (side < coarsest) {
      side *= 2;
      octaves.push(octaves.getFirst().coarsened(layout, side));
    }
    List<Stage> stages = new ArrayList<>();
    double strongest = FLAT;
    for (Octave octave : octaves) {
      Quantiles gradients = octave.gradients(layout.axes());
      strongest = Math.max(strongest, gradients.at(STRONGEST));
      double weak = Math.max(SHARE_OF_STRONGEST * strongest, ABOVE_NOISE * gradients.median());
      EdgeTerm term = new EdgeTerm(octave, layout, weak);
      double sigma = Spline.BLUR * Math.sqrt(term.cell[0] * term.cell[1]);
      stages.add(new Stage(sigma, List.of(term), stages.size() < octaves.size() - 1));
    }
    return stages;
  }

  @Override
  public double energy(Front front) {
    FrontPoints points = front.points();
    Spline spline = new Spline(octave, axes);
    double sum = 0;
    for (int i = 0; i < points.count(); i++) {
      double sigma = evaluate(spline, points, i);
      sum -= sigma / 2 * Math.log1p(spline.squaredGradient / (weak * weak)) * points.measures()[i];
    }
    return sum;
  }

  @Override
  public void addSpeed(FrontPoints points, float[] speeds) {
    Parallel.ranges(
        points.count(),
        Net.POINTS_PER_TASK,
        (from, to) -> {
          Spline spline = new Spline(octave, axes);
          for (int i = from; i < to; i++) {
            double sigma = evaluate(spline, points, i);
            speeds[i] += (float) (sigma * spline.rise / (weak * weak + spline.squaredGradient));
          }
        });
  }

  /** Moves the spline to a point, and returns σ along its normal. */
  private double evaluate(Spline spline, FrontPoints points, int point) {
    double[] direction = new double[3];
    double squares = 0;
    for (int axis = 0; axis < axes; axis++) {
      double normal = points.normals()[axis][point];
      direction[axis] = normal / cell[axis];
      squares += normal * normal * cell[axis] * cell[axis];
    }
    float[][] at = points.positions();
    spline.moveTo(at[0][point], at[1][point], at[2][point], direction);
    return Spline.BLUR * Math.sqrt(squares);
  }
}
