package org.isofront.feature.histogram;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureSource;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Window;
import org.osgi.service.component.annotations.Component;

/**
 * The distribution of each channel in a patch around each voxel. It comes from running sums, so its
 * cost per voxel does not depend on the patch's size.
 */
@Component
@About(
    id = "histogram",
    summary =
        "The distribution of intensities in a patch around each voxel, for texture and speckle.",
    source = "Tsechpenakis, Deformable Model-Based Medical Image Segmentation, 2011, section 2.5")
public final class HistogramFeatures implements FeatureExtractor<HistogramFeatures.Settings> {
  private static final int VERSION = 1;

  /** The features' parameters. */
  public record Settings(
      @Parameter(
              value = "auto",
              unit = "voxels",
              min = 1,
              max = 255,
              help =
                  "The side of the patch; auto estimates the size of the texton. Higher is surer, and blurs the outline.")
          OptionalDouble patch,
      @Parameter(
              value = "12",
              min = 2,
              max = 256,
              help = "More bins tell closer intensities apart, and need larger patches.")
          int bins,
      @Parameter(
              value = "0",
              min = 0,
              max = 2,
              help =
                  "The degree of a trend that is first taken off each channel: 1 for a ramp, 2 for a vignette. The object must fill well under half of the image.")
          int shading) {}

  @Override
  public State configure(Scan scan, Settings settings) {
    List<ScalarMap> channels = flattened(scan, settings);
    List<Bins> bins = channels.stream().map(channel -> Bins.of(channel, settings.bins)).toList();
    return State.ofVersion(VERSION)
        .with(
            "patch",
            Math.round(settings.patch.orElseGet(() -> Texton.side(channels, scan.seeds(), bins))))
        .with("knots", Columns.concatenate(bins.stream().map(Bins::knots).toList()));
  }

  @Override
  public FeatureSource prepare(Scan scan, State configuration, Settings settings) {
    List<Bins> bins =
        Arrays.stream(
                Columns.split(configuration.atMost(VERSION).floats("knots"), scan.channelCount()))
            .map(Bins::new)
            .toList();
    return new LocalHistograms(
        flattened(scan, settings),
        bins,
        Window.of(scan.grid(), (int) configuration.number("patch")));
  }

  private static List<ScalarMap> flattened(Scan scan, Settings settings) {
    return scan.channels().stream()
        .map(channel -> Shading.removed(channel, settings.shading))
        .toList();
  }
}
