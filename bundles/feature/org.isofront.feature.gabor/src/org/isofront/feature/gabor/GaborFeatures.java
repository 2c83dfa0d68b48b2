package org.isofront.feature.gabor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.FeatureSource;
import org.isofront.api.feature.Voxels;
import org.isofront.image.Grid;
import org.isofront.image.Numbers;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Kernels;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Resampling;
import org.osgi.service.component.annotations.Component;

/**
 * The amplitude of each channel's response to complex Gabor filters one octave wide.
 *
 * <p>A filter has a round envelope, so it is applied by shifting its frequency to zero and
 * smoothing. The local mean is taken off first, so brightness gives no response, and the amplitude
 * is smoothed afterwards, as Jain and Farrokhnia do. In 3D the orientations lie in the three planes
 * of the grid.
 */
@Component
@About(
    id = "gabor",
    summary = "The strength of stripes of several wavelengths and orientations, for texture.",
    source =
        "Jain and Farrokhnia, Unsupervised Texture Segmentation Using Gabor Filters, Pattern Recognition 24, 1991")
public final class GaborFeatures implements FeatureExtractor<GaborFeatures.Settings> {
  /** The envelope's standard deviation, in wavelengths, for a bandwidth of one octave. */
  private static final double ENVELOPE = 0.562;

  /** The features' parameters. */
  public record Settings(
      @Parameter(
              value = "[3, 6, 12]",
              unit = "voxels",
              min = 2,
              max = 256,
              help = "Longer ones answer to coarser texture.")
          List<Double> wavelengths,
      @Parameter(
              value = "4",
              min = 1,
              max = 16,
              help = "The orientations in a plane. More tell finer differences of direction apart.")
          int orientations) {}

  @Override
  public FeatureSource prepare(Scan scan, State configuration, Settings settings) {
    List<Vec3> directions = directions(scan.whole().dimensions(), settings.orientations);
    List<FeatureGroup> groups = new ArrayList<>();
    List<Supplier<List<ScalarMap>>> banks = new ArrayList<>();
    for (int c = 0; c < scan.channelCount(); c++) {
      int channel = c;
      for (double wavelength : settings.wavelengths) {
        String name = "gabor " + (channel + 1) + " at " + Numbers.brief(wavelength);
        groups.add(
            new FeatureGroup(
                name,
                IntStream.rangeClosed(1, directions.size())
                    .mapToObj(d -> name + " direction " + d)
                    .toList()));
        banks.add(
            Lazy.of(() ->
                bank(scan.channel(channel), wavelength * scan.grid().finestSpacing(), directions)));
      }
    }
    return new Banks(groups, banks);
  }

  private record Banks(List<FeatureGroup> groups, List<Supplier<List<ScalarMap>>> banks)
      implements FeatureSource {
    @Override
    public void read(Voxels voxels, float[][] columns) {
      int feature = 0;
      for (Supplier<List<ScalarMap>> bank : banks) {
        for (ScalarMap amplitude : bank.get()) {
          voxels.sample(amplitude, columns[feature++]);
        }
      }
    }
  }

  private static List<Vec3> directions(int dimensions, int orientations) {
    List<Vec3> directions = new ArrayList<>();
    for (int plane = 0; plane < (dimensions == 2 ? 1 : 3); plane++) {
      for (int k = 0; k < orientations; k++) {
        int first = plane;
        double angle = Math.PI * k / orientations;
        Vec3 direction =
            Vec3.of(axis ->
                axis == first ? Math.cos(angle) : axis == (first + 1) % 3 ? Math.sin(angle) : 0);
        if (directions.stream().allMatch(other -> Math.abs(other.dot(direction)) < 0.9999)) {
          directions.add(direction);
        }
      }
    }
    return directions;
  }

  private static List<ScalarMap> bank(ScalarMap channel, double wavelength, List<Vec3> directions) {
    double sigma = ENVELOPE * wavelength;
    ScalarMap detail = new ScalarMap(channel.grid(), channel.values().clone());
    Kernels.addScaled(Gaussian.smooth(channel, sigma).values(), -1, detail.values());
    return Parallel.map(
        directions.size(),
        d -> amplitude(detail, directions.get(d).times(2 * Math.PI / wavelength), sigma));
  }

  /**
   * Returns the amplitude, which is 1 for a unit sine, on a grid as coarse as its smoothness
   * allows.
   */
  private static ScalarMap amplitude(ScalarMap detail, Vec3 wave, double sigma) {
    Grid grid = detail.grid();
    float[] real = new float[grid.voxelCount()];
    float[] imaginary = new float[real.length];
    double[] cosines =
        IntStream.range(0, grid.nx())
            .mapToDouble(x -> Math.cos(wave.x() * grid.spacing().x() * x))
            .toArray();
    double[] sines =
        IntStream.range(0, grid.nx())
            .mapToDouble(x -> Math.sin(wave.x() * grid.spacing().x() * x))
            .toArray();
    for (int row = 0; row < real.length; row += grid.nx()) {
      double phase =
          wave.y() * grid.spacing().y() * grid.coordinate(row, 1)
              + wave.z() * grid.spacing().z() * grid.coordinate(row, 2);
      double cosine = Math.cos(phase);
      double sine = Math.sin(phase);
      for (int x = 0; x < grid.nx(); x++) {
        real[row + x] =
            (float) (detail.values()[row + x] * (cosine * cosines[x] - sine * sines[x]));
        imaginary[row + x] =
            (float) (detail.values()[row + x] * (sine * cosines[x] + cosine * sines[x]));
      }
    }
    float[] inPhase = Gaussian.smooth(new ScalarMap(grid, real), sigma).values();
    float[] across = Gaussian.smooth(new ScalarMap(grid, imaginary), sigma).values();
    ScalarMap amplitude =
        ScalarMap.of(grid, i -> 2 * Math.sqrt(inPhase[i] * inPhase[i] + across[i] * across[i]));
    Grid coarse =
        Resampling.withSpacing(grid, Vec3.of(axis -> Math.max(sigma, grid.spacing().get(axis))));
    return Gaussian.smooth(Resampling.linear(amplitude, coarse), sigma / 2);
  }
}
