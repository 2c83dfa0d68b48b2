package org.isofront.pipeline.samples;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Gaussian;

/** Images a body as an MR scanner would: slightly blurred, unevenly bright, with Rician noise. */
final class Scanner {
  private static final double NOISE = 0.022;
  private static final double SHADING = 0.07;

  private Scanner() {}

  static Sample scan(String name, Body body, Random random) {
    Grid grid = body.grid();
    float[] signal =
        Gaussian.smooth(ScalarMap.of(grid, body::signal), 0.45 * grid.finestSpacing()).values();
    float[] shading = Texture.smooth(grid, 45, random);
    double gain = random.nextDouble(700, 1100);
    SplittableRandom noise = new SplittableRandom(random.nextLong());
    float[] values = new float[signal.length];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          (float)
              Math.rint(
                  gain
                      * new Vec3(
                              signal[i] * (1 + SHADING * shading[i]) + NOISE * noise.nextGaussian(),
                              NOISE * noise.nextGaussian(),
                              0)
                          .length());
    }
    return new Sample(
        name,
        new Image(grid, List.of(new Image.Channel(name, values))),
        LabelMap.of(grid, i -> body.isObject(i) ? 1 : 0));
  }
}
