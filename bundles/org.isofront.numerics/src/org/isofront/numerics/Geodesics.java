package org.isofront.numerics;

import java.util.List;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * The cost of the best path from a mask to each voxel, by sweeps over the grid in alternate
 * directions (Toivanen, 1996). A path that turns back more often than there are sweeps is not
 * found. Lengths are in voxels of the finest spacing.
 */
public final class Geodesics {
  private static final int SWEEPS = 6;

  private Geodesics() {}

  private enum Rule {
    TOLL,
    VARIATION,
    PASS
  }

  /** One class for all rules, since a call that has three targets is not inlined into the sweep. */
  private record Extension(Rule rule, float[] map, float toll) {
    /** Returns what a path costs after one more step. */
    float cost(float soFar, int last, int next, float length) {
      if (rule == Rule.TOLL) {
        return soFar + length * (map[last] + map[next]) / 2;
      }
      if (rule == Rule.VARIATION) {
        return soFar + length * toll + Math.abs(map[next] - map[last]);
      }
      return soFar > map[next] ? soFar : map[next];
    }
  }

  /** Returns the least integral of a positive toll along a path. */
  public static ScalarMap toll(Mask from, float[] toll) {
    return sweep(from, new Extension(Rule.TOLL, toll, 0));
  }

  /** Returns the least sum of a path's climbs and descents, plus a toll per length. */
  public static ScalarMap variation(Mask from, float[] height, float toll) {
    return sweep(from, new Extension(Rule.VARIATION, height, toll));
  }

  /** Returns the height of the lowest pass over which a voxel is reached, as in a watershed. */
  public static ScalarMap pass(Mask from, float[] height) {
    return sweep(from, new Extension(Rule.PASS, height, 0));
  }

  private static ScalarMap sweep(Mask from, Extension extension) {
    Grid grid = from.grid();
    float[] costs = ScalarMap.of(grid, i -> from.inside()[i] ? 0 : 1e9).values();
    Vec3 lengths = grid.spacing().times(1 / grid.finestSpacing());
    int rows = grid.ny() * grid.nz();
    for (int step = 0; step < SWEEPS * rows; step++) {
      int sign = step / rows % 2 == 0 ? 1 : -1;
      int row = sign > 0 ? step % rows : rows - 1 - step % rows;
      int start = row * grid.nx();
      fromOtherRows(grid, row, sign, lengths, costs, extension);
      float length = (float) lengths.x();
      for (int x = 1, i = sign > 0 ? start + 1 : start + grid.nx() - 2;
          x < grid.nx();
          x++, i += sign) {
        costs[i] = lesser(costs[i], extension.cost(costs[i - sign], i - sign, i, length));
      }
    }
    return new ScalarMap(grid, costs);
  }

  /** In 2D, a step may also be diagonal. */
  private static void fromOtherRows(
      Grid grid, int row, int sign, Vec3 lengths, float[] costs, Extension extension) {
    int start = row * grid.nx();
    int end = start + grid.nx();
    if (grid.bounds().contains(0, row % grid.ny() - sign, 0)) {
      relax(start, end, -sign * grid.nx(), lengths.y(), costs, extension);
      if (grid.dimensions() == 2) {
        relax(
            start + 1,
            end,
            -sign * grid.nx() - 1,
            Math.hypot(lengths.x(), lengths.y()),
            costs,
            extension);
        relax(
            start,
            end - 1,
            -sign * grid.nx() + 1,
            Math.hypot(lengths.x(), lengths.y()),
            costs,
            extension);
      }
    }
    if (grid.bounds().contains(0, 0, row / grid.ny() - sign)) {
      relax(start, end, -sign * grid.stride(2), lengths.z(), costs, extension);
    }
  }

  private static void relax(
      int start, int end, int offset, double length, float[] costs, Extension extension) {
    for (int i = start; i < end; i++) {
      costs[i] = lesser(costs[i], extension.cost(costs[i + offset], i + offset, i, (float) length));
    }
  }

  /** Returns the length of the gradient over all channels, relative to its mean. */
  public static float[] edges(List<ScalarMap> channels) {
    ScalarMap edges =
        Convolution.norm(
            channels.getFirst().grid(),
            channels.size(),
            c -> Convolution.gradientMagnitude(channels.get(c)));
    double mean =
        IntStream.range(0, edges.values().length)
                .mapToDouble(i -> edges.values()[i])
                .average()
                .orElseThrow()
            + 1e-9;
    return edges.map(edge -> edge / mean).values();
  }

  /** Is several times as fast as Math.min, which cares for NaN and negative zero. */
  private static float lesser(float one, float other) {
    return one < other ? one : other;
  }
}
