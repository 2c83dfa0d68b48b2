package org.isofront.pipeline.run;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.pipeline.Catalogue;

/** Noisy images of bright balls, each with its own label. */
record Balls(Image image, LabelMap truth) {
  static final Catalogue CATALOGUE = Catalogue.fromClassPath();

  static Balls of(Grid grid, double radius, Vec3... centres) {
    LabelMap truth =
        LabelMap.of(
            grid,
            i ->
                IntStream.range(0, centres.length)
                        .filter(k ->
                            Vec3.of(axis -> grid.coordinate(i, axis)).minus(centres[k]).length()
                                < radius)
                        .findFirst()
                        .orElse(-1)
                    + 1);
    Random random = new Random(Arrays.hashCode(centres));
    return new Balls(
        Image.of(
            ScalarMap.of(grid, i -> (truth.get(i) > 0 ? 200 : 100) + 10 * random.nextGaussian())),
        truth);
  }

  Mask ball(int label) {
    return truth.mask(value -> value == label);
  }

  static void assertRefused(String cause, Runnable work) {
    String message = assertThrows(InputException.class, work::run).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
