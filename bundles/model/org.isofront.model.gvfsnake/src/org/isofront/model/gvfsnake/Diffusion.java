package org.isofront.model.gvfsnake;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.ConjugateGradient;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Resampling;

/**
 * Solves (w − μ∇²) v = s with no flux across the border, for lengths in voxels. Conjugate gradients
 * start from the solution on a grid half as fine, so the number of their steps does not grow with
 * the image.
 *
 * @param holds the weight w with which each voxel holds on to its own value
 * @param axes along how many axes the field diffuses
 */
record Diffusion(ScalarMap holds, int axes, double smoothing, Progress progress) {
  private static final double TOLERANCE = 1e-4;
  private static final int VOXELS_PER_TASK = 1 << 13;

  /**
   * Steps on each grid. A step reaches a voxel farther, so the coarsest is at most half as long.
   */
  private static final int STEPS = 24;

  ScalarMap solve(ScalarMap sources) {
    Grid grid = holds.grid();
    float[] first = firstGuess(sources).values();
    double[] guess = new double[first.length];
    double[] diagonal = new double[first.length];
    double[] residual = new double[first.length];
    Arrays.setAll(guess, i -> first[i]);
    Arrays.setAll(diagonal, i -> holds.values()[i] + 2 * axes * smoothing);
    apply(guess, residual);
    Arrays.setAll(residual, i -> sources.values()[i] - residual[i]);
    double[] correction =
        ConjugateGradient.solve(this::apply, diagonal, residual, TOLERANCE, STEPS);
    return Pointwise.values(grid, i -> guess[i] + correction[i]);
  }

  private ScalarMap firstGuess(ScalarMap sources) {
    Grid grid = holds.grid();
    if (IntStream.range(0, axes).allMatch(axis -> 2 * grid.size(axis) <= STEPS)) {
      return new ScalarMap(grid);
    }
    Grid coarse =
        grid.resized(axis -> axis < axes ? Math.ceilDiv(grid.size(axis), 2) : grid.size(axis));
    Diffusion coarser =
        new Diffusion(Resampling.linear(holds, coarse), axes, smoothing / 4, progress);
    return Resampling.linear(coarser.solve(Resampling.linear(sources, coarse)), grid);
  }

  private void apply(double[] vector, double[] product) {
    progress.checkCancelled();
    Grid grid = holds.grid();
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
    float[] weights = holds.values();
    int last = start + holds.grid().nx() - 1;
    int north = step(start, 1, -1);
    int south = step(start, 1, 1);
    int below = step(start, 2, -1);
    int above = step(start, 2, 1);
    for (int i = start; i <= last; i++) {
      double around =
          (vector[i > start ? i - 1 : i] + vector[i < last ? i + 1 : i])
              + (vector[i + north] + vector[i + south])
              + (vector[i + below] + vector[i + above]);
      product[i] = weights[i] * vector[i] - smoothing * (around - 6 * vector[i]);
    }
  }

  /** Returns the step to a voxel's neighbour, or 0 where nothing flows. */
  private int step(int voxel, int axis, int sense) {
    Grid grid = holds.grid();
    int place = grid.coordinate(voxel, axis) + sense;
    return axis < axes && place >= 0 && place < grid.size(axis) ? sense * grid.stride(axis) : 0;
  }
}
