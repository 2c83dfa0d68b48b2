package org.isofront.feature.canny;

import java.util.List;
import java.util.function.Supplier;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Numbers;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Canny;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Lazy;
import org.osgi.service.component.annotations.Component;

/**
 * For each scale, whether a voxel lies on one of Canny's edges, and its distance from the nearest.
 */
@Component
@About(
    id = "canny",
    summary = "Canny's edges of all channels together, and the distance from them.",
    source = "Canny, A Computational Approach to Edge Detection, IEEE TPAMI 8, 1986")
public final class CannyFeatures implements FeatureExtractor<CannyFeatures.Settings> {
  /** The distance is counted in scales, up to this many. */
  private static final double FARTHEST = 10;

  /** The features' parameters. */
  public record Settings(
      @Parameter(
              value = "[1.5]",
              unit = "voxels",
              min = 0.5,
              max = 64,
              help = "The smoothing. Higher keeps only the broad edges.")
          List<Double> scales,
      @Parameter(
              value = "1",
              min = 0,
              help =
                  "Multiplies the thresholds, which come from the image. Higher keeps only the strong edges.")
          double threshold) {}

  @Override
  public FeatureSource prepare(Scan scan, State configuration, Settings settings) {
    List<Supplier<ScalarMap>> distances =
        settings.scales.stream()
            .map(scale ->
                Lazy.of(
                    () -> distance(scan, scale * scan.grid().finestSpacing(), settings.threshold)))
            .toList();
    return new FeatureSource() {
      @Override
      public List<FeatureGroup> groups() {
        return settings.scales.stream()
            .map(scale -> "canny " + Numbers.brief(scale))
            .map(name -> new FeatureGroup(name, List.of(name + " edge", name + " distance")))
            .toList();
      }

      @Override
      public void read(Voxels voxels, float[][] columns) {
        for (int scale = 0; scale < distances.size(); scale++) {
          float[] distance = columns[2 * scale + 1];
          voxels.sample(distances.get(scale).get(), distance);
          for (int i = 0; i < voxels.count(); i++) {
            columns[2 * scale][i] = distance[i] == 0 ? 1 : 0;
          }
        }
      }
    };
  }

  private static ScalarMap distance(Scan scan, double sigma, double threshold) {
    return DistanceTransform.to(Canny.edges(scan.channels(), sigma, threshold))
        .map(distance -> Math.min(FARTHEST, distance / sigma));
  }
}
