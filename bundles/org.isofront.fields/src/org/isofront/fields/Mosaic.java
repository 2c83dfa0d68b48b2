package org.isofront.fields;

import java.util.Arrays;
import java.util.function.Function;
import org.isofront.api.field.Energy;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Tiling;

/** Computes maps on a box: at once, or tile by tile where that would hold too many values. */
public final class Mosaic {
  private static final long MOST_VALUES = 1 << 25;

  private Mosaic() {}

  /**
   * Returns the maps that a function gives for any box of a grid.
   *
   * @param limit as far as it allows, the function sees one site beyond each tile
   * @param valuesPerSite how many the function holds while it works
   */
  public static float[][] of(
      Grid grid, Box box, Box limit, int valuesPerSite, Function<Box, float[][]> compute) {
    Function<Box, float[][]> piece =
        part -> {
          Box wider = part.grow(_ -> 1).intersect(limit);
          Grid crop = grid.crop(wider);
          return Arrays.stream(compute.apply(wider))
              .map(map -> new ScalarMap(crop, map).crop(part.relativeTo(wider)).values())
              .toArray(float[][]::new);
        };
    if ((long) valuesPerSite * box.voxelCount() <= MOST_VALUES) {
      return piece.apply(box);
    }
    float[][] maps =
        new float[piece.apply(Box.ofVoxel(box.x0(), box.y0(), box.z0())).length][box.voxelCount()];
    Tiling tiling = new Tiling(grid);
    int[] tiles = tiling.touching(box);
    Parallel.each(
        tiles.length,
        t -> {
          Box part = tiling.box(tiles[t]).intersect(box);
          float[][] values = piece.apply(part);
          for (int k = 0; k < maps.length; k++) {
            part.copy(values[k], box, maps[k]);
          }
        });
    return maps;
  }

  /** Returns the energy that a function gives for any box of a lattice. */
  public static Energy energy(
      Lattice lattice, Box box, int valuesPerSite, Function<Box, Energy> compute) {
    float[][] maps =
        of(
            lattice.grid(),
            box,
            box,
            valuesPerSite,
            compute.andThen(energy -> Columns.beside(energy.couplings(), energy.logOdds())));
    int directions = maps.length - 1;
    return new Energy(
        new ScalarMap(lattice.grid().crop(box), maps[directions]),
        lattice.neighbourhood(),
        Arrays.copyOf(maps, directions));
  }
}
