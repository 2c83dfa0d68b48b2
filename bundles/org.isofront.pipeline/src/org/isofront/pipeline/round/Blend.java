package org.isofront.pipeline.round;

import java.util.Optional;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Kernels;

/**
 * A change to a classifier's log-odds. Rounds err differently, so a mixture of two often beats
 * either.
 *
 * @param bias is added to them
 * @param carry the share that the previous round's log-odds take
 */
public record Blend(double bias, double carry) {
  public static final Blend NONE = new Blend(0, 0);

  public ScalarMap apply(ScalarMap logOdds, Optional<ScalarMap> previous) {
    float[] blended = shift(logOdds.values());
    previous.ifPresent(before -> {
      Kernels.addScaled(logOdds.values(), (float) -carry, blended);
      Kernels.addScaled(before.values(), (float) carry, blended);
    });
    return new ScalarMap(logOdds.grid(), blended);
  }

  /** Adds the bias alone. */
  float[] shift(float[] logOdds) {
    float[] shifted = Columns.constant(logOdds.length, (float) bias);
    Kernels.addScaled(logOdds, 1, shifted);
    return shifted;
  }
}
