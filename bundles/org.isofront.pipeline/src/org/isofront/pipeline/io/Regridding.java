package org.isofront.pipeline.io;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;
import org.isofront.numerics.Parallel;

/**
 * Moves images and labels onto a grid at any angle, by their places in the world. Nothing is
 * registered.
 */
final class Regridding {
  private Regridding() {}

  /** Interpolates linearly. What the source does not cover takes its lowest value. */
  static ScalarMap linear(ScalarMap map, Grid target) {
    float[] values = new float[target.voxelCount()];
    Arrays.fill(
        values,
        (float)
            IntStream.range(0, map.values().length)
                .mapToDouble(i -> map.values()[i])
                .min()
                .orElseThrow());
    visit(map.grid(), target, (index, x, y, z) -> values[index] = map.interpolate(x, y, z));
    return new ScalarMap(target, values);
  }

  /** Takes the nearest label. What the source does not cover is background. */
  static LabelMap nearest(LabelMap map, Grid target) {
    short[] labels = new short[target.voxelCount()];
    visit(
        map.grid(),
        target,
        (index, x, y, z) ->
            labels[index] =
                map.labels()[map.grid().index((int) (x + 0.5), (int) (y + 0.5), (int) (z + 0.5))]);
    return new LabelMap(target, labels, map.styles());
  }

  /**
   * Pads labels that are a part of an image's grid to the whole of it. A single voxel of background
   * stands for none at all.
   */
  static LabelMap uncropped(LabelMap part, Grid image) {
    if (part.grid().voxelCount() == 1 && part.get(0) == 0) {
      return new LabelMap(image, new short[image.voxelCount()], part.styles());
    }
    Vec3 corner = part.grid().voxel(image.origin());
    Box whole =
        Box.of(
            axis -> (int) Math.round(corner.get(axis)),
            axis -> (int) Math.round(corner.get(axis)) + image.size(axis));
    Box painted = part.mask(label -> label != 0).bounds();
    return whole.intersect(painted).equals(painted)
            && part.grid().crop(whole).differenceFrom(image).isEmpty()
        ? part.crop(whole)
        : part;
  }

  private static void visit(Grid source, Grid target, Visitor visitor) {
    if (source.unit() == Unit.PIXEL || target.unit() == Unit.PIXEL) {
      throw new InputException(
          "an image without geometry cannot be resampled; give all files one size, or convert them with --spacing first");
    }
    Vec3 step = source.voxel(target.world(new Vec3(1, 0, 0))).minus(source.voxel(target.origin()));
    double covered =
        Parallel.sum(
            target.ny() * target.nz(),
            64,
            (from, to) -> {
              int count = 0;
              for (int row = from; row < to; row++) {
                Vec3 start =
                    source.voxel(
                        target.world(
                            new Vec3(0, row % target.ny(), Math.floorDiv(row, target.ny()))));
                for (int x = 0; x < target.nx(); x++) {
                  Vec3 at = start.plus(step.times(x));
                  if (covers(source, at)) {
                    visitor.visit(row * target.nx() + x, at.x(), at.y(), at.z());
                    count++;
                  }
                }
              }
              return count;
            });
    if (covered == 0) {
      throw new InputException(
          "it does not overlap the grid to resample to; register the images first");
    }
  }

  private static boolean covers(Grid grid, Vec3 at) {
    return Math.min(at.x(), Math.min(at.y(), at.z())) >= -0.5
        && at.x() + 0.5 < grid.nx()
        && at.y() + 0.5 < grid.ny()
        && at.z() + 0.5 < grid.nz();
  }

  private interface Visitor {
    void visit(int index, double x, double y, double z);
  }
}
