package org.isofront.feature.gaussian;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.feature.FeatureExtractor;
import org.isofront.api.feature.FeatureSource;
import org.isofront.image.InputException;
import org.isofront.image.Numbers;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Lazy;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.ScaleSpace;
import org.osgi.service.component.annotations.Component;

/**
 * The smoothed value, gradient magnitude, Laplacian, Hessian eigenvalues and local deviation of
 * each channel at each scale.
 */
@Component
@About(
    id = "gaussian",
    summary =
        "Smoothed value, gradient, Laplacian, Hessian eigenvalues and local deviation at several scales.")
public final class GaussianFeatures implements FeatureExtractor<GaussianFeatures.Settings> {
  /** The scales, and the costlier measures. */
  public record Settings(
      @Parameter(
              value = "[1, 2, 4]",
              unit = "voxels",
              min = 0.3,
              max = 256,
              help = "Standard deviations; higher sees larger structures.")
          List<Double> scales,
      @Parameter(
              value = "true",
              help =
                  "Whether to add the Hessian's eigenvalues, which tell blobs, lines and sheets apart.")
          boolean hessian,
      @Parameter(
              value = "true",
              help = "Whether to add the local standard deviation, which sees texture.")
          boolean deviation) {
    public Settings {
      if (scales.isEmpty()) {
        throw new InputException("scales needs at least one number");
      }
    }
  }

  @Override
  public FeatureSource prepare(Scan scan, State configuration, Settings settings) {
    return FeatureSource.join(Parallel.map(scan.channelCount(), c -> ofChannel(scan, c, settings)));
  }

  /**
   * The levels are smoothed here, where all threads can help, so that no tile waits for another's.
   */
  private static FeatureSource ofChannel(Scan scan, int c, Settings settings) {
    List<FeatureSource> sources = new ArrayList<>();
    ScaleSpace space = scan.scaleSpace(c);
    Supplier<ScaleSpace> squares =
        Lazy.of(() -> new ScaleSpace(space.grid(), box -> squared(space.crop(box))));
    for (double scale : settings.scales()) {
      String name = "channel " + (c + 1) + " at scale " + Numbers.brief(scale);
      double sigma = scale * scan.grid().finestSpacing();
      space.prepare(sigma);
      sources.add(new Derivatives(name, space, sigma, settings.hessian()));
      if (settings.deviation()) {
        squares.get().prepare(sigma);
        sources.add(new LocalDeviation(name, space, squares.get(), sigma));
      }
    }
    return FeatureSource.join(sources);
  }

  private static ScalarMap squared(ScalarMap map) {
    float[] squares = map.values().clone();
    for (int i = 0; i < squares.length; i++) {
      squares[i] *= squares[i];
    }
    return new ScalarMap(map.grid(), squares);
  }
}
