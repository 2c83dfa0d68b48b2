package org.isofront.numerics;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;

/**
 * Smoothed versions of one map, each computed when first asked for. A level is stored on a grid as
 * coarse as its smoothness allows, so all the wide ones together cost less than one narrow one. Of
 * a very large map, nothing is kept at full size: it is read piece by piece.
 */
public final class ScaleSpace {
  /** A level has at least this many voxels to a standard deviation. */
  private static final double VOXELS_PER_SIGMA = 1.4;

  /** Maps with more voxels than this are computed piece by piece and not kept. */
  private static final int KEPT_VOXELS = 1 << 24;

  private final Grid grid;
  private final Function<Box, ScalarMap> pieces;
  private final Supplier<ScalarMap> map;
  private final Map<Double, Supplier<ScalarMap>> levels = new ConcurrentHashMap<>();
  private final Map<Integer, Supplier<ScalarMap>> octaves = new ConcurrentHashMap<>();

  public ScaleSpace(ScalarMap map) {
    this(map.grid(), map::crop);
  }

  /** Takes a map whose crops a function computes. */
  public ScaleSpace(Grid grid, Function<Box, ScalarMap> pieces) {
    this.grid = grid;
    this.pieces = pieces;
    map = Lazy.of(() -> pieces.apply(grid.bounds()));
  }

  public Grid grid() {
    return grid;
  }

  /** Returns the map itself, whole. */
  public ScalarMap map() {
    return map.get();
  }

  /** Returns a crop of the map itself. */
  public ScalarMap crop(Box box) {
    return isLarge() ? pieces.apply(box) : map().crop(box);
  }

  /**
   * Returns the smoothed map over at least a box and a margin around it, on a grid that may be
   * coarser than the map's.
   *
   * @param sigma the standard deviation, in the grid's unit like the margin
   */
  public ScalarMap around(Box box, double margin, double sigma) {
    if (octave(sigma) == 0 && isLarge()) {
      return Gaussian.smooth(crop(grid.around(box, margin + Gaussian.REACH * sigma)), sigma);
    }
    return levels.computeIfAbsent(sigma, _ -> Lazy.of(() -> smooth(sigma))).get();
  }

  /** Computes a level now, if it is one that is kept. */
  public void prepare(double sigma) {
    around(Box.ofVoxel(0, 0, 0), 0, sigma);
  }

  private boolean isLarge() {
    return grid.voxelCount() > KEPT_VOXELS;
  }

  private int octave(double sigma) {
    return Math.max(0, Math.getExponent(sigma / (VOXELS_PER_SIGMA * grid.finestSpacing())));
  }

  /** Smooths an octave by what remains of the variance after the averaging that made it. */
  private ScalarMap smooth(double sigma) {
    ScalarMap base = shrunk(octave(sigma));
    Vec3 coarse = base.grid().spacing();
    Vec3 fine = grid.spacing();
    return Gaussian.smooth(
        base,
        Vec3.of(axis ->
            Math.sqrt(
                Math.max(
                    0,
                    sigma * sigma
                        - (Math.pow(coarse.get(axis), 2) - Math.pow(fine.get(axis), 2)) / 12))));
  }

  private ScalarMap shrunk(int octave) {
    if (octave == 0) {
      return map();
    }
    double side = Math.scalb(grid.finestSpacing(), octave);
    Grid coarse =
        Resampling.withSpacing(grid, Vec3.of(axis -> Math.max(side, grid.spacing().get(axis))));
    return octaves
        .computeIfAbsent(
            octave,
            _ ->
                Lazy.of(() ->
                    octave == 1 && isLarge()
                        ? shrunkByTiles(coarse)
                        : Resampling.linear(shrunk(octave - 1), coarse)))
        .get();
  }

  private ScalarMap shrunkByTiles(Grid coarse) {
    ScalarMap shrunk = new ScalarMap(coarse);
    Tiling tiling = new Tiling(coarse);
    Parallel.each(
        tiling.count(),
        tile -> {
          Box box = tiling.box(tile);
          Grid part = coarse.crop(box);
          ScalarMap piece = crop(grid.covering(part).grow(_ -> 1).intersect(grid.bounds()));
          box.copy(Resampling.linear(piece, part).values(), coarse.bounds(), shrunk.values());
        });
    return shrunk;
  }
}
