package org.isofront.pipeline.seeding;

import org.isofront.api.Scan;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Convolution;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Geodesics;
import org.isofront.numerics.Quantiles;

/**
 * How the voxels of a scan compare with the seeds, in standard deviations of the scan and averaged
 * over its channels.
 *
 * @param difference from the seeds' mean
 * @param fading the part of that difference which leads toward the scan's mean. What stands out
 *     even more than the seeds has none.
 * @param slope the gradient's length, per voxel
 * @param padding the voxels in or beside a flat area of the lowest value, as around a stripped
 *     brain
 */
record Surroundings(Mask seeds, float[] difference, float[] fading, float[] slope, Mask padding) {
  static final double LEAST_SLOPE = 0.01;
  private static final int TEXTURE_VOXELS = 6;
  private static final double FLAT = 1e-3;
  private static final double NEAR_PADDING = 0.1;
  private static final double SAMPLE_VOXELS = 2.1;
  private static final float SLOPE_WEIGHT = 9;
  private static final float LEAST_TOLL = 0.002f;

  static Surroundings of(Scan scan, Mask seeds) {
    double voxel = scan.grid().finestSpacing();
    Mask padding = padding(scan.channel(0));
    int[] near = DistanceTransform.to(seeds).above(SAMPLE_VOXELS * voxel).inverted().indices();
    int[] content = padding.inverted().indices();
    int count = seeds.inside().length;
    Surroundings sums =
        new Surroundings(seeds, new float[count], new float[count], new float[count], padding);
    double contrast = 1e-9;
    for (ScalarMap channel : scan.channels()) {
      ScalarMap smooth = Gaussian.smooth(channel, voxel);
      float own = (float) Columns.mean(smooth.values(), near);
      float lead = own - (float) Columns.mean(smooth.values(), content);
      sums.add(smooth, own, lead);
      contrast += lead * lead;
    }
    sums.average(scan.channelCount(), contrast);
    return sums;
  }

  private static Mask padding(ScalarMap channel) {
    double lowest = Quantiles.of(channel.values()).at(0);
    return Gaussian.smooth(
            channel.above(lowest + FLAT).inverted().indicator(), channel.grid().finestSpacing())
        .above(NEAR_PADDING);
  }

  private void add(ScalarMap smooth, float own, float lead) {
    float[] values = smooth.values();
    float[] gradient = Convolution.gradientMagnitude(smooth).values();
    for (int i = 0; i < values.length; i++) {
      difference[i] += (own - values[i]) * (own - values[i]);
      fading[i] += (own - values[i]) * lead;
      slope[i] += gradient[i] * gradient[i];
    }
  }

  private void average(int channels, double contrast) {
    float voxel = (float) seeds.grid().finestSpacing();
    float perLead = (float) (1 / Math.sqrt(contrast * channels));
    for (int i = 0; i < slope.length; i++) {
      difference[i] = (float) Math.sqrt(difference[i] / channels);
      fading[i] = fading[i] > 0 ? fading[i] * perLead : 0;
      slope[i] = voxel * (float) Math.sqrt(slope[i] / channels);
    }
  }

  /** Returns by how much noise and texture commonly change the difference within some voxels. */
  double roughness() {
    int[] content = padding.inverted().indices();
    float[] changes = new float[content.length];
    for (int i = 0; i < changes.length; i++) {
      changes[i] =
          Math.abs(
              difference[content[i]] - difference[content[(i + TEXTURE_VOXELS) % content.length]]);
    }
    return Quantiles.of(changes).median() + LEAST_SLOPE;
  }

  /**
   * Returns the regions that hang together with the seeds under rising thresholds on the fading.
   */
  Nest thresholded() {
    return Nest.of(fading, 4, 1.12, seeds);
  }

  /**
   * Returns the regions within rising geodesic distances, where edges and unlike voxels cost much.
   * They do not leak far through a gap.
   */
  Nest reached() {
    float[] toll = new float[slope.length];
    for (int i = 0; i < toll.length; i++) {
      toll[i] = difference[i] * difference[i] + SLOPE_WEIGHT * slope[i] * slope[i] + LEAST_TOLL;
    }
    return Nest.of(Geodesics.toll(seeds, toll).values(), 100, 1.25, seeds);
  }
}
