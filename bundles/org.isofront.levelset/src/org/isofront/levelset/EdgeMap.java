package org.isofront.levelset;

import org.isofront.api.Scan;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Quantiles;
import org.isofront.numerics.Resampling;

/**
 * The stopping function g = 1 / (1 + |∇Î|² / λ²) of edge-driven models, over all channels of the
 * smoothed image Î. The gradient is taken per voxel, so an edge across thick slices counts as much
 * as one within them. The edge scale λ is a multiple of the median gradient inside the start, which
 * stands for the object's own noise and texture.
 */
public final class EdgeMap implements VoxelFunction {
  /** The least λ, in normalised intensity per voxel, which serves an image without noise. */
  private static final double LEAST_SCALE = 0.01;

  /**
   * A median gradient below this is slight beside the image's spread, and counts up to twice, since
   * edges then stand far above it.
   */
  private static final double SLIGHT = 0.06;

  private static final int SAMPLE = 2000;

  private final LazyMap squares;
  private final float perSquare;

  /** Makes the map for a Gaussian blur in the grid's unit, and a λ of so many median gradients. */
  public EdgeMap(Scan scan, Band start, double blur, double medians) {
    squares = new LazyMap(scan.grid(), box -> squaredGradient(scan, blur, box));
    double median = Math.sqrt(medianInside(start, squares));
    perSquare =
        (float)
            Math.pow(Math.max(LEAST_SCALE, medians * Math.clamp(SLIGHT, median, 2 * median)), -2);
  }

  @Override
  public float at(int voxel) {
    return 1 / (1 + perSquare * squares.at(voxel));
  }

  private static float medianInside(Band band, LazyMap map) {
    int[] sample = band.sample(true, SAMPLE);
    float[] values = new float[sample.length];
    Parallel.ranges(
        sample.length,
        SAMPLE / 8,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            values[i] = map.at(sample[i]);
          }
        });
    return Quantiles.of(values).median();
  }

  private static ScalarMap squaredGradient(Scan scan, double blur, Box box) {
    Grid grid = scan.grid();
    Box wider = box.grow(_ -> 1).intersect(grid.bounds());
    ScalarMap squares = new ScalarMap(grid.crop(box));
    for (int c = 0; c < scan.channelCount(); c++) {
      ScalarMap level = scan.scaleSpace(c).around(wider, 0, blur);
      float[] smooth =
          (level.grid().equals(grid)
                  ? level.crop(wider)
                  : Resampling.linear(level, grid.crop(wider)))
              .values();
      for (int row = 0; row < box.size(1) * box.size(2); row++) {
        addRow(smooth, wider, box, row, squares.values());
      }
    }
    return squares;
  }

  private static void addRow(float[] smooth, Box wider, Box box, int row, float[] squares) {
    int y = box.y0() + row % box.size(1);
    int z = box.z0() + row / box.size(1);
    int here = wider.index(0, y, z);
    int before = wider.index(0, Math.max(wider.y0(), y - 1), z);
    int after = wider.index(0, Math.min(wider.y1() - 1, y + 1), z);
    int below = wider.index(0, y, Math.max(wider.z0(), z - 1));
    int above = wider.index(0, y, Math.min(wider.z1() - 1, z + 1));
    int out = box.index(0, y, z);
    for (int x = box.x0(); x < box.x1(); x++) {
      float alongX =
          smooth[here + Math.min(wider.x1() - 1, x + 1)]
              - smooth[here + Math.max(wider.x0(), x - 1)];
      float alongY = smooth[after + x] - smooth[before + x];
      float alongZ = smooth[above + x] - smooth[below + x];
      squares[out + x] += (alongX * alongX + alongY * alongY + alongZ * alongZ) / 4;
    }
  }
}
