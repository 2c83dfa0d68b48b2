package org.isofront.model.gvfsnake;

import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.model.Front;
import org.isofront.api.model.FrontPoints;
import org.isofront.api.model.Term;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Convolution;
import org.isofront.numerics.Gradient;
import org.isofront.numerics.Pointwise;

/**
 * The field v that minimises ∫ μ |∇v|² + |∇f|² |v − ∇f|² for an edge map f, with lengths in voxels.
 * Its Euler equation is solved as a {@link Diffusion}, where the paper steps it in time.
 *
 * <p>The force is v's direction, which weakens only on the edges themselves, and which runs along
 * the image's border. It is no gradient, so the energy that is reported is the edge map's, −∫ f.
 */
final class VectorFlow implements Term {
  private static final double SOFTNESS = 0.3;
  private static final double FAINT = 1e-7;

  private final ScalarMap edges;
  private final Grid grid;
  private final int axes;
  private final List<ScalarMap> parts;

  VectorFlow(ScalarMap edges, int axes, double smoothing, Progress progress) {
    this.edges = edges;
    this.axes = axes;
    grid = edges.grid();
    List<ScalarMap> slopes =
        IntStream.range(0, axes)
            .mapToObj(a -> Convolution.along(edges, a, -0.5f, 0, 0.5f))
            .toList();
    ScalarMap holds = new Gradient(slopes).length().map(length -> length * length);
    Diffusion diffusion = new Diffusion(holds, axes, smoothing, progress);
    parts =
        slopes.stream()
            .map(slope ->
                diffusion.solve(Pointwise.values(grid, i -> holds.values()[i] * slope.values()[i])))
            .toList();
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
