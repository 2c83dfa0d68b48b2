package org.isofront.prior.template;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.isofront.api.State;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.ScalarMap;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.levelset.shape.Silhouette;
import org.isofront.levelset.shape.Spread;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Quantiles;

/**
 * A depth map with its modes of variation, on a grid of cubic voxels that is centred on the origin.
 */
record Template(ScalarMap depths, List<ScalarMap> modes, Spread spread) implements Silhouette {
  private static final int TURNS_IN_A_PLANE = 20;

  static Template of(ScalarMap depths, List<ScalarMap> modes) {
    // Where masks barely overlap, their mean has no inside; its deepest voxels then stand in for
    // one.
    Spread inside =
        Spread.of(depths.above(Math.min(0, Quantiles.of(depths.values()).at(0.99) - 1e-6)));
    double[] centre = inside.centre().clone();
    Arrays.setAll(centre, axis -> centre[axis] + depths.grid().origin().get(axis));
    return new Template(depths, modes, new Spread(inside.volume(), centre, inside.covariance()));
  }

  static Template of(State state) {
    Grid grid = grid(state.ints("size"), state.number("spacing"));
    return of(
        new ScalarMap(grid, state.floats("depths")),
        state.children("modes").stream()
            .map(mode -> new ScalarMap(grid, mode.floats("depths")))
            .toList());
  }

  static Grid grid(int[] size, double spacing) {
    return new Grid(
        size[0],
        size[1],
        size[2],
        Vec3.ONES.times(spacing),
        Vec3.of(axis -> (1 - size[axis]) * spacing / 2),
        Mat3.IDENTITY,
        Unit.PIXEL);
  }

  /**
   * Interpolates a depth map at a point in voxel indices. Beyond the map, the depth falls with the
   * distance from it.
   */
  static double depthAt(ScalarMap depths, double x, double y, double z) {
    Grid grid = depths.grid();
    double beyondX = (x - Math.clamp(x, 0, grid.nx() - 1)) * grid.spacing().x();
    double beyondY = (y - Math.clamp(y, 0, grid.ny() - 1)) * grid.spacing().y();
    double beyondZ = (z - Math.clamp(z, 0, grid.nz() - 1)) * grid.spacing().z();
    return depths.interpolate(x, y, z)
        - Math.sqrt(beyondX * beyondX + beyondY * beyondY + beyondZ * beyondZ);
  }

  State state() {
    Grid grid = depths.grid();
    return State.EMPTY
        .with("size", new int[] {grid.nx(), grid.ny(), grid.nz()})
        .with("spacing", grid.spacing().x())
        .with("depths", depths.values())
        .with(
            "modes",
            modes.stream().map(mode -> State.EMPTY.with("depths", mode.values())).toList());
  }

  private double index(double[] point, int axis) {
    return axis < point.length
        ? (point[axis] - depths.grid().origin().get(axis)) / depths.grid().spacing().x()
        : 0;
  }

  @Override
  public double depth(double[] point) {
    return depthAt(depths, index(point, 0), index(point, 1), index(point, 2));
  }

  @Override
  public int modeCount() {
    return modes.size();
  }

  @Override
  public double mode(int mode, double[] point) {
    return modes.get(mode).interpolate(index(point, 0), index(point, 1), index(point, 2));
  }

  @Override
  public Silhouette varied(double[] deviations) {
    float[] sum = depths.values().clone();
    for (int k = 0; k < deviations.length; k++) {
      Kernels.addScaled(modes.get(k).values(), (float) deviations[k], sum);
    }
    return new Template(new ScalarMap(depths.grid(), sum), modes, spread);
  }

  @Override
  public double rigidity() {
    return 0.01;
  }

  /**
   * Tries no turn first; then in a plane all around, and in space each way of matching the
   * principal axes.
   */
  @Override
  public List<RealMatrix> turnsToward(Spread region) {
    if (region.centre().length == 2) {
      return IntStream.range(0, 2 * TURNS_IN_A_PLANE).mapToObj(Template::planarTurn).toList();
    }
    Stream<RealMatrix> matches =
        IntStream.range(0, 8)
            .mapToObj(signs ->
                region
                    .axes()
                    .multiply(
                        MatrixUtils.createRealDiagonalMatrix(
                            IntStream.range(0, 3)
                                .mapToDouble(axis -> 1 - 2 * (signs >> axis & 1))
                                .toArray()))
                    .multiply(spread.axes().transpose()));
    return Stream.concat(Stream.of(MatrixUtils.createRealIdentityMatrix(3)), matches).toList();
  }

  private static RealMatrix planarTurn(int turn) {
    double angle = 2 * Math.PI * turn / TURNS_IN_A_PLANE;
    int mirror = turn < TURNS_IN_A_PLANE ? 1 : -1;
    return MatrixUtils.createRealMatrix(
        new double[][] {
          {Math.cos(angle), -mirror * Math.sin(angle)}, {Math.sin(angle), mirror * Math.cos(angle)}
        });
  }
}
