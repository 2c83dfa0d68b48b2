package org.isofront.pipeline.training;

import java.util.random.RandomGenerator;
import org.isofront.api.Normalisation;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Quantiles;

/**
 * A random change of a training case's values, as another scanner would make: uneven shading,
 * another response curve, and speckle.
 */
final class Exposure {
  private static final double CURVE = 0.6;
  private static final double SPECKLE = 0.25;

  /**
   * Where the mean lies more deviations than this above the darkest value, a gain would swamp all
   * contrast, and is weakened.
   */
  private static final double FULL_HEIGHT = 2;

  private final float[] logShading;
  private final RandomGenerator random;

  /** Takes, for each voxel, about the log of the factor by which all channels are shaded. */
  Exposure(float[] logShading, RandomGenerator random) {
    this.logShading = logShading;
    this.random = random;
  }

  /** Changes a channel in place. Its darkest value stays, so padding remains padding. */
  ScalarMap change(ScalarMap channel, Normalisation normalisation) {
    float[] values = channel.values();
    Quantiles quantiles = Quantiles.of(values);
    float darkest = quantiles.at(0);
    float range = quantiles.at(1) - darkest + Float.MIN_NORMAL;
    float strength =
        (float)
            (1
                / Math.max(
                    1,
                    (normalisation.centre() - darkest) / (FULL_HEIGHT * normalisation.spread())));
    strength *= strength;
    float curve = (float) Math.exp(strength * random.nextDouble(-CURVE, CURVE));
    float speckle = strength * (float) random.nextDouble(SPECKLE);
    for (int i = 0; i < values.length; i++) {
      float height = values[i] - darkest;
      float share = Math.abs(height) < range ? Math.abs(height) / range : 1;
      float gain =
          (2 + strength * logShading[i])
              / ((2 - strength * logShading[i]) * (share + curve * (1 - share)));
      values[i] = darkest + height * gain * (1 + speckle * (2 * random.nextFloat() - 1));
    }
    return channel;
  }
}
