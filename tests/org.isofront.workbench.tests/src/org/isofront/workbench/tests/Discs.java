package org.isofront.workbench.tests;

import java.nio.file.Path;
import java.util.Random;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.workbench.bench.Bench;

/** Noisy images of a bright disc or ball, written as files. */
final class Discs {
  static final int SIDE = 64;
  static final double RADIUS = 14;
  static final Grid FLAT = Grid.ofPixels(SIDE, SIDE, 1);

  private Discs() {}

  /** Returns the object: around x = 36, y = 28, in the middle slice. */
  static Mask truth(Grid grid) {
    Vec3 centre = grid.world(new Vec3(36, 28, grid.nz() / 2));
    return Mask.of(
        grid,
        i -> grid.world(Vec3.of(axis -> grid.coordinate(i, axis))).minus(centre).length() < RADIUS);
  }

  /** Adds a case to a data set, and returns its image. */
  static Path write(Path dataset, String name, Grid grid) {
    Mask truth = truth(grid);
    Random noise = new Random(name.hashCode());
    Path image = dataset.resolve("images").resolve(name + ".nii.gz");
    Bench.get()
        .files
        .write(
            Image.of(
                ScalarMap.of(
                    grid, i -> (truth.inside()[i] ? 200 : 80) + 12 * noise.nextGaussian())),
            image);
    Bench.get()
        .files
        .write(LabelMap.of(truth, 1), dataset.resolve("labels").resolve(name + ".nii.gz"));
    return image;
  }

  static double dice(LabelMap labels) {
    return labels.mask(label -> label != 0).dice(truth(labels.grid()));
  }
}
