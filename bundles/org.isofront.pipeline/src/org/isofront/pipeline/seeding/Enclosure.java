package org.isofront.pipeline.seeding;

import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.numerics.Regions;

/**
 * Finds where a closed background stroke surrounds seeds of the object, in any plane of the grid.
 */
final class Enclosure {
  private Enclosure() {}

  /** Returns the voxels inside such strokes. */
  static Mask of(Marks seeds) {
    Grid grid = seeds.grid();
    Mask enclosed = new Mask(grid);
    Box marked = seeds.object().bounds();
    for (int axis = grid.dimensions() == 2 ? 2 : 0; axis < 3; axis++) {
      for (int place = marked.start(axis); place < marked.end(axis); place++) {
        addPlane(seeds, axis, place, enclosed);
      }
    }
    return enclosed;
  }

  private static void addPlane(Marks seeds, int axis, int place, Mask enclosed) {
    Grid grid = seeds.grid();
    Box box = Box.of(a -> a == axis ? place : 0, a -> a == axis ? place + 1 : grid.size(a));
    Marks plane =
        new Marks(
            Grid.ofPixels(grid.size(axis == 0 ? 1 : 0), grid.size(axis == 2 ? 1 : 2), 1),
            seeds.crop(box).signs());
    Mask stroke = plane.background();
    Mask filled = Regions.fillHoles(stroke);
    if (filled.count() > stroke.count()) {
      Mask holes = Mask.of(plane.grid(), i -> filled.inside()[i] && !stroke.inside()[i]);
      boolean[] inside =
          Regions.of(holes, Regions.Connectivity.FACES).touching(plane.object()).inside();
      int[] voxels = grid.indices(box);
      for (int i = 0; i < voxels.length; i++) {
        enclosed.inside()[voxels[i]] |= inside[i];
      }
    }
  }
}
