package org.isofront.feature.context;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.OffsetSamples;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.osgi.service.component.annotations.Component;

/**
 * A voxel's position, its difference from its mirror image across the middle of the scan, and
 * smoothed samples at fixed offsets, alone and as differences (after Criminisi and others, 2009).
 * The further a sample lies, the smoother it is.
 */
@Component
@About(
    id = "context",
    summary =
        "Position, left-right asymmetry, and smoothed samples at offsets: they find anatomy by its surroundings.",
    source =
        "Criminisi, Shotton and Bucciarelli, Decision forests with long-range spatial context, 2009")
public final class ContextFeatures implements FeatureExtractor<ContextFeatures.Settings> {
  /** How many samples, and how far. */
  public record Settings(
      @Parameter(
              value = "100",
              min = 0,
              max = 2000,
              help = "More samples describe the surroundings better, and cost time.")
          int samples,
      @Parameter(
              value = "24",
              unit = "voxels",
              min = 1,
              max = 1000,
              help = "The longest offset; higher sees more distant landmarks.")
          double reach,
      @Parameter(
              value = "true",
              help =
                  "Whether to add the position in the scan, which helps where scans are framed alike.")
          boolean position,
      @Parameter(
              value = "false",
              help =
                  "Whether to add the difference from the mirror image, which helps with lesions in symmetric organs.")
          boolean mirror) {}

  @Override
  public FeatureSource prepare(Scan scan, State configuration, Settings settings) {
    List<FeatureSource> sources = new ArrayList<>();
    for (int axis = 0; settings.position() && axis < scan.grid().dimensions(); axis++) {
      sources.add(position(scan, axis));
    }
    for (int c = 0; settings.mirror() && c < scan.channelCount(); c++) {
      sources.add(asymmetry(scan, c, 1));
      sources.add(asymmetry(scan, c, 4));
    }
    sources.add(
        new OffsetSamples(
            "context",
            IntStream.range(0, scan.channelCount()).mapToObj(scan::scaleSpace).toList(),
            settings.samples(),
            settings.reach()));
    return FeatureSource.join(sources);
  }

  /** Runs from −1 to 1 across the whole scan. */
  private static FeatureSource position(Scan scan, int axis) {
    Grid whole = scan.whole();
    double first = (whole.voxel(scan.grid().origin()).get(axis) + 0.5) * 2 / whole.size(axis) - 1;
    double step =
        scan.grid().spacing().get(axis) / whole.spacing().get(axis) * 2 / whole.size(axis);
    return FeatureSource.of(
        "position " + "xyz".charAt(axis),
        (voxels, column) -> {
          int[] along = voxels.along(axis);
          for (int i = 0; i < along.length; i++) {
            column[i] = (float) (first + step * along[i]);
          }
        });
  }

  private static FeatureSource asymmetry(Scan scan, int channel, int scale) {
    Grid grid = scan.grid();
    int sum =
        (int)
            Math.round(
                2
                    * grid.voxel(scan.whole().world(new Vec3((scan.whole().nx() - 1) / 2.0, 0, 0)))
                        .x());
    return FeatureSource.of(
        "channel " + (channel + 1) + " at scale " + scale + ": asymmetry",
        (voxels, column) -> {
          Box box = voxels.box();
          ScalarMap level =
              scan.scaleSpace(channel)
                  .around(
                      new Box(0, box.y0(), box.z0(), grid.nx(), box.y1(), box.z1()),
                      0,
                      scale * grid.finestSpacing());
          Voxels mirrored =
              new Voxels(
                  grid,
                  new Box(
                      sum + 1 - box.x1(),
                      box.y0(),
                      box.z0(),
                      sum + 1 - box.x0(),
                      box.y1(),
                      box.z1()),
                  Arrays.stream(voxels.x()).map(x -> sum - x).toArray(),
                  voxels.y(),
                  voxels.z());
          Voxels.gather(level, voxels.nearestIn(level.grid(), Vec3.ZERO), column);
          Voxels.subtract(level, mirrored.nearestIn(level.grid(), Vec3.ZERO), column);
        });
  }
}
