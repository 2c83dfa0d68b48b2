package @PACKAGE@;

import java.util.List;
import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Gaussian;
import org.osgi.service.component.annotations.Component;

/** The difference between a voxel and the Gaussian mean around it, in each channel. */
@Component
@About(id = "@ID@", summary = "How much brighter a voxel is than its surroundings.")
public final class @CLASS@ implements FeatureExtractor<@CLASS@.Settings> {
  /** The parameters. Forms, checks and help are made from them. */
  public record Settings(
      @Parameter(
              value = "3",
              unit = "mm",
              min = 0.1,
              help = "Higher compares with wider surroundings.")
          double scale) {}

  @Override
  public FeatureSource prepare(Scan scan, State configuration, Settings settings) {
    return new Contrasts(
        scan.channels().stream().map(channel -> contrast(channel, settings.scale())).toList());
  }

  private static ScalarMap contrast(ScalarMap channel, double scale) {
    float[] mean = Gaussian.smooth(channel, scale).values();
    return ScalarMap.of(channel.grid(), i -> channel.values()[i] - mean[i]);
  }

  private record Contrasts(List<ScalarMap> maps) implements FeatureSource {
    @Override
    public List<FeatureGroup> groups() {
      return List.of(
          new FeatureGroup(
              "@ID@",
              IntStream.range(0, maps.size()).mapToObj(channel -> "contrast " + channel).toList()));
    }

    @Override
    public void read(Voxels voxels, float[][] columns) {
      for (int channel = 0; channel < maps.size(); channel++) {
        voxels.sample(maps.get(channel), columns[channel]);
      }
    }
  }
}
