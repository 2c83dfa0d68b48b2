package org.isofront.classifier.propagation;

import java.util.Arrays;
import java.util.List;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Kernels;

/**
 * Where the two kinds of seed form two tight clusters of values, the outline lies halfway between
 * them. The other cues work on smoothed values, and would cost a small object its outermost voxels.
 */
final class PlainContrast {
  /**
   * The cue has half its weight where the squared gap between the means is this many times the
   * summed variances.
   */
  private static final double HALF_WEIGHT = 20;

  private static final double STRONGEST = 4;

  private PlainContrast() {}

  /** Returns log-odds that are zero unless the clusters are well apart. */
  static float[] of(List<ScalarMap> channels, Marks seeds) {
    int[] object = seeds.object().indices();
    int[] background = seeds.background().indices();
    ScalarMap along = new ScalarMap(seeds.grid());
    for (ScalarMap channel : channels) {
      Kernels.addScaled(
          channel.values(),
          (float)
              (Columns.mean(channel.values(), object) - Columns.mean(channel.values(), background)),
          along.values());
    }
    double inside = Columns.mean(along.values(), object);
    double outside = Columns.mean(along.values(), background);
    double gap = inside - outside + 1e-9;
    double blur =
        Math.pow(
            HALF_WEIGHT
                * (variance(along, object, inside) + variance(along, background, outside))
                / (gap * gap),
            4);
    return along
        .map(value ->
            STRONGEST / (1 + blur) * Math.clamp(2 * (2 * value - inside - outside) / gap, -1, 1))
        .values();
  }

  private static double variance(ScalarMap map, int[] voxels, double mean) {
    return Arrays.stream(voxels)
        .mapToDouble(i -> Math.pow(map.values()[i] - mean, 2))
        .average()
        .orElseThrow();
  }
}
