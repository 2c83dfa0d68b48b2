package org.isofront.levelset;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Convolution;
import org.isofront.numerics.Faces;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Resampling;

/**
 * The smooth function f that best stands for one region's intensities: it minimises ∫ region |I −
 * f|² + ℓ² |∇f|², so that f − I = ℓ² Δf within the region. f lives on a grid of cells about ℓ / 2
 * wide. Outside the region its gradient still costs a little, which continues it there.
 */
public final class SmoothFit {
  private static final float OUTSIDE = 0.02f;
  private static final int SWEEPS = 60;
  private static final float OVER_RELAXATION = 1.6f;

  private final Grid grid;
  private final Grid cells;
  private final double length;
  private final List<ScalarMap> coarse = new ArrayList<>();

  /** Makes a fit with the length ℓ, in the grid's unit. */
  public SmoothFit(Grid grid, double length) {
    this.grid = grid;
    this.length = length;
    cells =
        Resampling.withSpacing(
            grid, Vec3.of(axis -> Math.max(length / 2, grid.spacing().get(axis))));
  }

  /** Fits each channel within a region, starting from the last fit. */
  public void fit(Mask region, float[][] channels) {
    float[] shares = Resampling.linear(region.indicator(), cells).values();
    for (int c = 0; c < channels.length; c++) {
      float[] values = channels[c];
      float[] sums =
          Resampling.linear(Pointwise.values(grid, i -> region.inside()[i] ? values[i] : 0), cells)
              .values();
      if (coarse.size() == c) {
        coarse.add(
            ScalarMap.filled(cells, (float) (total(sums) / (total(shares) + Float.MIN_NORMAL))));
      }
      relax(coarse.get(c).values(), shares, sums);
    }
  }

  private static double total(float[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> values[i]).sum();
  }

  /** Successive over-relaxation, forward and backward in turn. */
  private void relax(float[] fit, float[] shares, float[] sums) {
    Faces faces = new Faces(cells);
    float[] stiffness = new float[2 * cells.dimensions()];
    for (int direction = 0; direction < stiffness.length; direction++) {
      stiffness[direction] = (float) Math.pow(length / cells.spacing().get(direction / 2), 2);
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int i = 0; i < fit.length; i++) {
        int cell = sweep % 2 == 0 ? i : fit.length - 1 - i;
        int[] steps = faces.of(cell);
        float residual = sums[cell] - shares[cell] * fit[cell];
        float weight = shares[cell];
        for (int direction = 0; direction < steps.length; direction++) {
          int next = cell + steps[direction];
          float link = stiffness[direction] * (OUTSIDE + Math.min(shares[cell], shares[next]));
          residual += link * (fit[next] - fit[cell]);
          weight += link;
        }
        fit[cell] += OVER_RELAXATION * residual / weight;
      }
    }
  }

  /** Returns f for a channel, over the whole image. */
  public ScalarMap approximation(int channel) {
    return Resampling.linear(coarse.get(channel), grid);
  }

  /** Returns the squared distance between this fit and another, at a point in voxel indices. */
  public double separation(SmoothFit other, Vec3 voxel) {
    Vec3 cell = cells.voxel(grid.world(voxel));
    double sum = 0;
    for (int c = 0; c < coarse.size(); c++) {
      sum +=
          Math.pow(
              coarse.get(c).interpolate(cell.x(), cell.y(), cell.z())
                  - other.coarse.get(c).interpolate(cell.x(), cell.y(), cell.z()),
              2);
    }
    return sum;
  }

  /** Returns what each voxel costs if it lies in the region: |I − f|² + ℓ² |∇f|². */
  public float[] costs(float[][] channels) {
    float[] costs = new float[grid.voxelCount()];
    for (int c = 0; c < channels.length; c++) {
      float[] fit = approximation(c).values();
      float[] bending =
          Resampling.linear(
                  Convolution.gradientMagnitude(coarse.get(c))
                      .map(slope -> Math.pow(length * slope, 2)),
                  grid)
              .values();
      for (int i = 0; i < costs.length; i++) {
        float residual = channels[c][i] - fit[i];
        costs[i] += residual * residual + bending[i];
      }
    }
    return costs;
  }
}
