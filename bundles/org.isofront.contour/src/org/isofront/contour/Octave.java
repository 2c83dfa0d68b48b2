package org.isofront.contour;

import java.util.ArrayList;
import java.util.List;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.GoldenSection;
import org.isofront.numerics.Quantiles;

/**
 * An image averaged over cells of some voxels per axis. Its loops are plain ones, since a run is
 * over before vector code would be compiled.
 *
 * @param sizes the number of cells along each axis
 * @param factors the voxels in a cell along each axis
 */
record Octave(List<float[]> channels, int[] sizes, int[] factors) {
  private static final int SAMPLE = 1024;

  static Octave of(List<ScalarMap> channels) {
    Grid grid = channels.getFirst().grid();
    List<float[]> values = new ArrayList<>();
    for (ScalarMap channel : channels) {
      values.add(channel.values());
    }
    return new Octave(values, new int[] {grid.nx(), grid.ny(), grid.nz()}, new int[] {1, 1, 1});
  }

  /**
   * Returns this octave with its cells doubled for as long as that brings them nearer to a side.
   */
  Octave coarsened(Layout layout, double side) {
    Octave octave = this;
    for (int axis = layout.axes() - 1; axis >= 0; axis--) {
      double voxel = layout.grid().spacing().get(axis);
      while (octave.factors[axis] * voxel * Math.sqrt(2) < side && octave.sizes[axis] > 1) {
        octave = octave.halved(axis);
      }
    }
    return octave;
  }

  private Octave halved(int axis) {
    int[] fewer = sizes.clone();
    int[] larger = factors.clone();
    fewer[axis] = (sizes[axis] + 1) / 2;
    larger[axis] *= 2;
    int run = stride(axis);
    List<float[]> halves = new ArrayList<>();
    for (float[] values : channels) {
      float[] half = new float[fewer[0] * fewer[1] * fewer[2]];
      for (int line = 0; line < values.length / (run * sizes[axis]); line++) {
        int from = line * run * sizes[axis];
        if (run == 1) {
          halveRow(values, from, half, line * fewer[axis], sizes[axis]);
        } else {
          halveRuns(values, from, half, line * run * fewer[axis], run, sizes[axis]);
        }
      }
      halves.add(half);
    }
    return new Octave(halves, fewer, larger);
  }

  private static void halveRow(float[] values, int from, float[] half, int to, int length) {
    half[to + (length - 1) / 2] = values[from + length - 1];
    for (int k = 0; k < length / 2; k++) {
      half[to + k] = (values[from + 2 * k] + values[from + 2 * k + 1]) / 2;
    }
  }

  private static void halveRuns(
      float[] values, int from, float[] half, int to, int run, int length) {
    for (int k = 0; k < length; k += 2) {
      int first = from + k * run;
      int second = k + 1 < length ? first + run : first;
      average(values, first, second, half, to + k / 2 * run, run);
    }
  }

  private static void average(
      float[] values, int first, int second, float[] half, int at, int run) {
    for (int i = 0; i < run; i++) {
      half[at + i] = (values[first + i] + values[second + i]) / 2;
    }
  }

  int stride(int axis) {
    return axis == 0 ? 1 : sizes[axis - 1] * stride(axis - 1);
  }

  /** Returns the quantiles of the gradient's length per cell, over an even sample of the cells. */
  Quantiles gradients(int axes) {
    int cells = channels.getFirst().length;
    float[] lengths = new float[Math.min(cells, SAMPLE)];
    for (int k = 0; k < lengths.length; k++) {
      int cell = GoldenSection.spread(k, SAMPLE, cells);
      lengths[k] = (float) Math.sqrt(squaredGradient(cell, axes));
    }
    return Quantiles.of(lengths);
  }

  private double squaredGradient(int cell, int axes) {
    double sum = 0;
    for (int axis = 0; axis < axes; axis++) {
      int stride = stride(axis);
      int place = cell / stride % sizes[axis];
      int below = place > 0 ? cell - stride : cell;
      int above = place + 1 < sizes[axis] ? cell + stride : cell;
      for (float[] values : channels) {
        double slope = (values[above] - values[below]) / 2;
        sum += slope * slope;
      }
    }
    return sum;
  }
}
