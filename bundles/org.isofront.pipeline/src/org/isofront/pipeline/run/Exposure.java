package org.isofront.pipeline.run;

import java.util.random.RandomGenerator;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Quantiles;

/**
 * A random change of a training case's values, as another scanner would make: uneven shading,
 * another response curve, and speckle.
 */
final class Exposure {
  private static final double CURVE = 0.6;
  private static final double SPECKLE = 0.25;

  private final float[] logShading;
  private final RandomGenerator random;

  /** Takes, for each voxel, about the log of the factor by which all channels are shaded. */
  Exposure(float[] logShading, RandomGenerator random) {
    this.logShading = logShading;
    this.random = random;
  }

  /** Changes a channel in place. Its darkest value stays, so padding remains padding. */
  ScalarMap change(ScalarMap channel) {
    float[] values = channel.values();
    Quantiles quantiles = Quantiles.of(values);
    float darkest = quantiles.at(0);
    float range = quantiles.at(1) - darkest + Float.MIN_NORMAL;
    float curve = (float) Math.exp(random.nextDouble(-CURVE, CURVE));
    float speckle = (float) random.nextDouble(SPECKLE);
    for (int i = 0; i < values.length; i++) {
      float height = values[i] - darkest;
      float share = Math.abs(height) < range ? Math.abs(height) / range : 1;
      float gain = (2 + logShading[i]) / ((2 - logShading[i]) * (share + curve * (1 - share)));
      values[i] = darkest + height * gain * (1 + speckle * (2 * random.nextFloat() - 1));
    }
    return channel;
  }
}
