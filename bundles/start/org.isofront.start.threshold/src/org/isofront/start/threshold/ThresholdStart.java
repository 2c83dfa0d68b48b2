package org.isofront.start.threshold;

import org.isofront.api.About;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.Service;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Otsu;
import org.osgi.service.component.annotations.Component;

/**
 * Starts from the user's mask or seeds, and without those from the voxels above Otsu's threshold of
 * the first channel.
 */
@Component
@About(
    id = "threshold",
    summary = "Starts from a given mask or the seeds, or else from the bright part of the image.",
    source = "Otsu, A Threshold Selection Method from Gray-Level Histograms, 1979")
public final class ThresholdStart implements Start<Service.None> {
  private static final double BUBBLE_VOXELS = 3;

  @Override
  public Shape shape(Hints hints, Service.None settings, Progress progress) {
    return hints
        .given()
        .or(() -> hints.bubbles(BUBBLE_VOXELS))
        .orElseGet(() -> bright(hints.scan()));
  }

  private static Shape bright(Scan scan) {
    ScalarMap smooth = Gaussian.smooth(scan.channel(0), scan.grid().finestSpacing());
    return new Shape(smooth.above(Otsu.threshold(smooth.values())));
  }
}
