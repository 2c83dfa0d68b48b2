package org.isofront.model.gvfsnake;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.ConjugateGradient;
import org.isofront.numerics.Convolution;
import org.isofront.numerics.Gradient;
import org.isofront.numerics.Parallel;

/**
 * The field v that minimises ∫ μ |∇v|² + |∇f|² |v − ∇f|² for an edge map f, with lengths in voxels.
 * Its Euler equation is solved by conjugate gradients, where the paper steps it in time.
 *
 * <p>The force is v's direction, which weakens only on the edges themselves, and which runs along
 * the image's border. It is no gradient, so the energy that is reported is the edge map's, −∫ f.
 */
final class VectorFlow implements Term {
  private static final double TOLERANCE = 1e-4;
  private static final double SOFTNESS = 0.3;
  private static final double FAINT = 1e-7;
  private static final int VOXELS_PER_TASK = 1 << 13;

  private final ScalarMap edges;
  private final Grid grid;
  private final int axes;
  private final double smoothing;
  private final double[] holds;
  private final List<ScalarMap> parts;

  VectorFlow(ScalarMap edges, int axes, double smoothing, Progress progress) {
    this.edges = edges;
    this.axes = axes;
    this.smoothing = smoothing;
    grid = edges.grid();
    List<ScalarMap> slopes =
        IntStream.range(0, axes)
            .mapToObj(a -> Convolution.along(edges, a, -0.5f, 0, 0.5f))
            .toList();
    float[] lengths = new Gradient(slopes).length().values();
    holds = new double[lengths.length];
    Arrays.setAll(holds, i -> lengths[i] * lengths[i]);
    parts = slopes.stream().map(slope -> diffuse(slope.values(), progress)).toList();
  }

  private ScalarMap diffuse(float[] slopes, Progress progress) {
    double[] sources = new double[holds.length];
    double[] diagonal = new double[holds.length];
    Arrays.setAll(sources, i -> holds[i] * slopes[i]);
    Arrays.setAll(diagonal, i -> holds[i] + 2 * axes * smoothing);
    double[] flow =
        ConjugateGradient.solve(
            (vector, product) -> {
              progress.checkCancelled();
              apply(vector, product);
            },
            diagonal,
            sources,
            TOLERANCE,
            Math.max(grid.nx(), Math.max(grid.ny(), grid.nz())));
    return ScalarMap.of(grid, i -> flow[i]);
  }

  /** Applies |∇f|² − μ∇², with no flux across the border. */
  private void apply(double[] vector, double[] product) {
    Parallel.ranges(
        grid.ny() * grid.nz(),
        Math.ceilDiv(VOXELS_PER_TASK, grid.nx()),
        (from, to) -> {
          for (int row = from; row < to; row++) {
            applyInRow(vector, product, row * grid.nx());
          }
        });
  }

  private void applyInRow(double[] vector, double[] product, int start) {
    int last = start + grid.nx() - 1;
    int north = step(start, 1, -1);
    int south = step(start, 1, 1);
    int below = step(start, 2, -1);
    int above = step(start, 2, 1);
    for (int i = start; i <= last; i++) {
      double around =
          (vector[i > start ? i - 1 : i] + vector[i < last ? i + 1 : i])
              + (vector[i + north] + vector[i + south])
              + (vector[i + below] + vector[i + above]);
      product[i] = holds[i] * vector[i] - smoothing * (around - 6 * vector[i]);
    }
  }

  /** Returns the step to a voxel's neighbour, or 0 where nothing flows. */
  private int step(int voxel, int axis, int sense) {
    int place = grid.coordinate(voxel, axis) + sense;
    return axis < axes && place >= 0 && place < grid.size(axis) ? sense * grid.stride(axis) : 0;
  }

  @Override
  public double energy(Front front) {
    FrontPoints points = placed(front.points());
    return IntStream.range(0, points.count())
        .mapToDouble(i -> -points.sample(edges, i) * points.measures()[i])
        .sum();
  }

  @Override
  public void addSpeed(FrontPoints on, float[] speeds) {
    FrontPoints points = placed(on);
    points.add(speeds, i -> speed(points, i));
  }

  private double speed(FrontPoints points, int i) {
    double outward = 0;
    double squares = 0;
    for (int axis = 0; axis < axes; axis++) {
      float place = points.positions()[axis][i];
      double fromBorder = Math.clamp(Math.min(place, grid.size(axis) - 1 - place), 0, 1);
      double part = fromBorder * points.sample(parts.get(axis), i);
      outward += part * points.normals()[axis][i];
      squares += part * part;
    }
    return outward / (Math.sqrt(squares) + SOFTNESS * points.sample(edges, i) + FAINT);
  }

  /** Returns points in the voxel indices of the flow's own grid. */
  private FrontPoints placed(FrontPoints points) {
    float[][] positions = new float[3][points.count()];
    for (int axis = 0; axis < 3; axis++) {
      float scale = (float) grid.size(axis) / points.grid().size(axis);
      for (int i = 0; i < points.count(); i++) {
        positions[axis][i] = (points.positions()[axis][i] + 0.5f) * scale - 0.5f;
      }
    }
    return new FrontPoints(grid, positions, points.normals(), points.measures());
  }
}
