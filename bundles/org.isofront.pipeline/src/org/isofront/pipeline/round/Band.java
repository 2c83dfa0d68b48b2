package org.isofront.pipeline.round;

import java.util.Optional;
import org.isofront.api.Scan;
import org.isofront.image.Mask;
import org.isofront.numerics.Pointwise;
import org.isofront.pipeline.RoundSettings;

/**
 * The voxels that a round classifies afresh: those near the previous outline, and those of which
 * the previous round was unsure.
 */
final class Band {
  /** Beyond these log-odds, a round is sure. */
  static final float SURE = 4;

  private Band() {}

  /** Returns the band of a scan, unless the round classifies everywhere. */
  static Optional<Mask> of(Scan scan, RoundSettings settings) {
    return scan.previous()
        .filter(_ -> settings.band().isPresent())
        .map(previous -> {
          float[] logOdds = previous.values();
          float[] distance = scan.previousDistance().orElseThrow().values();
          double width = settings.band().orElseThrow() * scan.grid().finestSpacing();
          return Pointwise.mask(
              scan.grid(), i -> Math.abs(distance[i]) < width || Math.abs(logOdds[i]) < SURE);
        });
  }
}
