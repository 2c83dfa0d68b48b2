package org.isofront.feature.previous;

import java.util.ArrayList;
import java.util.List;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.OffsetSamples;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.ScaleSpace;
import org.osgi.service.component.annotations.Component;

/**
 * Auto-context (Tu and Bai, 2010): the previous round's probability at and around a voxel. It adds
 * the voxel's place in the frame of that result, its likeness to the result's inside, and the
 * image's profile across the result's outline. In a first round there are none.
 */
@Component
@About(
    id = "previous",
    summary = "The previous round's probability, shape and appearance, as seen from each voxel.",
    source =
        "Tu and Bai, Auto-context and its application to high-level vision tasks and 3D brain image segmentation, 2010")
public final class PreviousFeatures implements FeatureExtractor<PreviousFeatures.Settings> {
  /** How widely the probability is sampled. */
  public record Settings(
      @Parameter(
              value = "24",
              min = 0,
              max = 1000,
              help = "More samples of the probability describe the shape around a voxel better.")
          int samples,
      @Parameter(
              value = "16",
              unit = "voxels",
              min = 1,
              max = 1000,
              help = "The longest offset; higher sees more of the shape.")
          double reach) {}

  @Override
  public FeatureSource prepare(Scan scan, State configuration, Settings settings) {
    if (scan.previous().isEmpty()) {
      return FeatureSource.join(List.of());
    }
    ScalarMap logOdds = scan.previous().get();
    ScalarMap distance = scan.previousDistance().orElseThrow();
    ScaleSpace probability =
        new ScaleSpace(logOdds.map(value -> 0.5 + 0.5 * value / (1 + Math.abs(value))));
    double voxel = scan.grid().finestSpacing();
    List<FeatureSource> sources =
        new ArrayList<>(
            List.of(
                FeatureSource.of(
                    "previous log-odds", (voxels, column) -> voxels.sample(logOdds, column)),
                FeatureSource.of(
                    "previous distance", (voxels, column) -> voxels.sample(distance, column)),
                new OffsetSamples(
                    "previous context", List.of(probability), settings.samples(), settings.reach()),
                new ObjectFrame(distance),
                new Profiles(scan, distance)));
    for (int scale : new int[] {2, 4, 8, 16}) {
      sources.add(
          FeatureSource.of(
              "previous probability at scale " + scale,
              (voxels, column) ->
                  voxels.sample(probability.around(voxels.box(), 0, scale * voxel), column)));
    }
    sources.addAll(Parallel.map(scan.channelCount(), c -> new Likeness(scan, c, distance)));
    sources.add(Connection.of(scan, distance));
    if (scan.grid().dimensions() == 2) {
      sources.add(new NearbyEllipse(scan, logOdds.above(0)));
    }
    return FeatureSource.join(sources);
  }
}
