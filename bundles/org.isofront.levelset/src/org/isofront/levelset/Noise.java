package org.isofront.levelset;

import org.isofront.numerics.Quantiles;

/**
 * Estimates white noise from the median second difference, which neither ramps nor a minority of
 * edges disturb.
 */
public final class Noise {
  private static final int SAMPLE = 2000;

  /** The median magnitude of a second difference of unit noise: 0.6745 √6. */
  private static final double MEDIAN_BEND = 1.652;

  /** A start may lie on an edge, so samples are taken up to this many voxels to its side. */
  private static final int SPREAD = 12;

  private Noise() {}

  /** Returns the noise's deviation around a front, as a length over all channels. */
  public static double along(Band band, float[][] channels) {
    int[] sites = band.sites();
    int last = band.grid().voxelCount() - 2;
    if (sites.length == 0 || last < 1) {
      return 0;
    }
    double variance = 0;
    for (float[] values : channels) {
      float[] bends = new float[SAMPLE];
      for (int i = 0; i < SAMPLE; i++) {
        int voxel =
            Math.clamp(
                sites[(int) ((long) i * sites.length / SAMPLE)] + i % (2 * SPREAD + 1) - SPREAD,
                1,
                last);
        bends[i] = Math.abs(values[voxel - 1] - 2 * values[voxel] + values[voxel + 1]);
      }
      variance += Math.pow(Quantiles.of(bends).median() / MEDIAN_BEND, 2);
    }
    return Math.sqrt(variance);
  }
}
