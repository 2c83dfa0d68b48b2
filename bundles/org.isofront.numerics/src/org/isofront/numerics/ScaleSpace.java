package org.isofront.numerics;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * Smoothed versions of one map, each computed when first asked for. A level is stored on a grid as
 * coarse as its smoothness allows, so all the wide ones together cost less than one narrow one.
 */
public final class ScaleSpace {
  /** A level has at least this many voxels to a standard deviation. */
  private static final double VOXELS_PER_SIGMA = 1.4;

  /** Levels with more voxels than this are computed piece by piece and not kept. */
  private static final int KEPT_VOXELS = 1 << 24;

  private final ScalarMap map;
  private final Map<Double, Supplier<ScalarMap>> levels = new ConcurrentHashMap<>();
  private final Map<Integer, Supplier<ScalarMap>> octaves = new ConcurrentHashMap<>();

  public ScaleSpace(ScalarMap map) {
    this.map = map;
  }

  /** Returns the map itself. */
  public ScalarMap map() {
    return map;
  }

  /**
   * Returns the smoothed map over at least a box and a margin around it, on a grid that may be
   * coarser than the map's.
   *
   * @param sigma the standard deviation, in the grid's unit like the margin
   */
  public ScalarMap around(Box box, double margin, double sigma) {
    Grid grid = map.grid();
    if (octave(sigma) == 0 && grid.voxelCount() > KEPT_VOXELS) {
      return Gaussian.smooth(map.crop(grid.around(box, margin + Gaussian.REACH * sigma)), sigma);
    }
    return levels.computeIfAbsent(sigma, _ -> Lazy.of(() -> smooth(sigma))).get();
  }

  /** Computes a level now, if it is one that is kept. */
  public void prepare(double sigma) {
    around(Box.ofVoxel(0, 0, 0), 0, sigma);
  }

  private int octave(double sigma) {
    return Math.max(0, Math.getExponent(sigma / (VOXELS_PER_SIGMA * map.grid().finestSpacing())));
  }

  /** Smooths an octave by what remains of the variance after the averaging that made it. */
  private ScalarMap smooth(double sigma) {
    ScalarMap base = shrunk(octave(sigma));
    Vec3 coarse = base.grid().spacing();
    Vec3 fine = map.grid().spacing();
    return Gaussian.smooth(
        base,
        Vec3.of(
            axis ->
                Math.sqrt(
                    Math.max(
                        0,
                        sigma * sigma
                            - (Math.pow(coarse.get(axis), 2) - Math.pow(fine.get(axis), 2))
                                / 12))));
  }

  private ScalarMap shrunk(int octave) {
    if (octave == 0) {
      return map;
    }
    Grid grid = map.grid();
    double side = Math.scalb(grid.finestSpacing(), octave);
    Vec3 spacing = Vec3.of(axis -> Math.max(side, grid.spacing().get(axis)));
    return octaves
        .computeIfAbsent(
            octave,
            _ ->
                Lazy.of(
                    () ->
                        Resampling.linear(
                            shrunk(octave - 1), Resampling.withSpacing(grid, spacing))))
        .get();
  }
}
