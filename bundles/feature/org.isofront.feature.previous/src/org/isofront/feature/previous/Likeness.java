package org.isofront.feature.previous;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.Scan;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.LikelihoodRatio;
import org.isofront.numerics.Quantiles;
import org.isofront.numerics.ScaleSpace;

/**
 * How a voxel's value in one channel compares with the inside of the previous result and with the
 * shell around it.
 */
final class Likeness implements FeatureSource {
  private static final double SHELL_VOXELS = 10;
  private static final int SAMPLES = 30_000;

  private final String name;
  private final ScaleSpace space;
  private final double voxel;
  private final float median;
  private final float spread;
  private final float shellMedian;
  private final LikelihoodRatio ratio;

  Likeness(Scan scan, int channel, ScalarMap distance) {
    name = "channel " + (channel + 1);
    space = scan.scaleSpace(channel);
    voxel = scan.grid().finestSpacing();
    space.prepare(voxel);
    space.prepare(2 * voxel);
    float[] depth = distance.values();
    int stride = depth.length / SAMPLES | 1;
    float[] values = space.map().values();
    IntFunction<float[]> sample =
        side ->
            Columns.select(
                values,
                IntStream.iterate(0, i -> i < depth.length, i -> i + stride)
                    .filter(i -> depth[i] * side > 0 && depth[i] > -SHELL_VOXELS * voxel)
                    .toArray());
    float[] inside = sample.apply(1);
    float[] shell = sample.apply(-1);
    Quantiles quantiles = Quantiles.of(inside);
    median = quantiles.median();
    spread = (quantiles.at(0.75) - quantiles.at(0.25)) + 0.02f;
    shellMedian = Quantiles.of(shell).median();
    ratio = new LikelihoodRatio(inSpreads(inside), inSpreads(shell));
  }

  @Override
  public List<FeatureGroup> groups() {
    return List.of(
        new FeatureGroup(
            name + " likeness",
            Stream.of(
                    "from the object",
                    "in the object's spreads",
                    "toward the shell",
                    "likelihood ratio",
                    "from the object, smoothed")
                .map(part -> name + ": " + part)
                .toList()));
  }

  @Override
  public void read(Voxels voxels, float[][] columns) {
    voxels.sample(space.around(voxels.box(), 0, voxel), columns[0]);
    voxels.sample(space.around(voxels.box(), 0, 2 * voxel), columns[4]);
    float contrast = shellMedian - median;
    float perContrast = contrast / (contrast * contrast + 0.01f);
    for (int i = 0; i < voxels.count(); i++) {
      columns[3][i] = ratio.at(inSpreads(columns[0][i]));
      columns[0][i] -= median;
      columns[1][i] = columns[0][i] / spread;
      columns[2][i] = columns[0][i] * perContrast;
      columns[4][i] -= median;
    }
  }

  /** The object's own values then span a few bandwidths of the density. */
  private float inSpreads(float value) {
    return (value - median) / (2 * spread);
  }

  private float[] inSpreads(float[] values) {
    float[] scaled = new float[values.length];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = inSpreads(values[i]);
    }
    return scaled;
  }
}
