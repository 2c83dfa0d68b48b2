package org.isofront.prior.shapehistogram;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.State;
import org.isofront.api.Trait;
import org.isofront.api.model.Prior;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Term;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.Mask;
import org.isofront.levelset.shape.Prototypes;
import org.osgi.service.component.annotations.Component;

/**
 * Draws the front toward a prototype by comparing polar histograms of the two insides
 * (Tsechpenakis, 2011, equation 2.18).
 *
 * <p>E = −log Σ √(h · h*). The chapter leaves the origin free; here the histogram is centred on the
 * centroid, its radius is scaled by the size, and the best circular shift in angle is taken, which
 * makes it invariant. In 3D the angle turns about the longest principal axis. The prototype is a
 * given mask, else the mean of the training masks, else a disc or ball.
 */
@Component
@About(
    id = "shape-histogram",
    summary =
        "Draws the front toward a prototype's polar histogram, whatever its place, size and rotation.",
    source = "Tsechpenakis, Deformable Model-Based Medical Image Segmentation, 2011")
public final class ShapeHistogramPrior implements Prior<ShapeHistogramPrior.Settings> {
  private static final int MOST_MASKS = 100;

  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "1",
              min = 0,
              max = 1000,
              help = "Higher keeps the shape closer to the prototype.")
          double weight,
      @Parameter(
              value = "none",
              help =
                  "A mask file to take as the prototype, in place of the training masks or a circle.")
          Optional<Image> shape) {}

  @Override
  public Set<Trait> needs(Settings settings) {
    return Set.of(Trait.INTERIOR);
  }

  @Override
  public State learn(List<Mask> masks, Settings settings, Progress progress) {
    List<Histogram> histograms =
        Prototypes.among(masks, MOST_MASKS).stream()
            .map(mask -> Inside.of(mask).histogram())
            .toList();
    return histograms.isEmpty()
        ? State.EMPTY
        : State.ofVersion(1).with("shares", Histogram.mean(histograms).shares());
  }

  @Override
  public Term term(Scan scan, Shape start, State state, Settings settings) {
    return new HistogramTerm(
        prototype(scan.grid(), state.atMost(1), settings), settings.weight(), start.mask());
  }

  private static Histogram prototype(Grid grid, State state, Settings settings) {
    if (settings.shape().isPresent()) {
      return Inside.of(
              Prototypes.given(settings.shape().get(), grid, "the shape histogram's shape"))
          .histogram();
    }
    Bins bins = Bins.of(grid.dimensions());
    return state.has("shares")
        ? new Histogram(bins, state.doubles("shares"))
        : Histogram.ofBall(bins);
  }
}
