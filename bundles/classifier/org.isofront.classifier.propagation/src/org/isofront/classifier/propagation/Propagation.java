package org.isofront.classifier.propagation;

import java.util.List;
import java.util.Optional;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.classifier.DirectClassifier;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Quantiles;
import org.isofront.numerics.Resampling;
import org.osgi.service.component.annotations.Component;

/**
 * Pools several ways in which labels spread from seeds, since each fails on other images: geodesic
 * distances through what looks like the seeds (Bai and Sapiro, 2007), a watershed of the gradient,
 * and random walks (Grady, 2006). A first pooled estimate is smoothed and pooled again with the
 * distances from the strokes. The weights of both sums are logistic regressions over training scans
 * of five kinds of anatomy.
 *
 * <p>Where that leaves much of a 2D object in doubt, and a clear elliptic edge surrounds the seeds,
 * the ellipse is taken instead.
 */
@Component
@About(
    id = "propagation",
    summary =
        "Spreads the seeds by geodesic distance, watershed and random walks, and pools the results.",
    source =
        "Bai and Sapiro, A geodesic framework for fast interactive segmentation, 2007; Grady, Random walks for image segmentation, 2006")
public final class Propagation implements DirectClassifier<Propagation.Settings> {
  /** The weights hold for grids of at most this many voxels along a side. */
  private static final int SIDE_2D = 160;

  private static final int SIDE_3D = 56;

  /**
   * An ellipse is taken if its squared clarity, times the share of the object in doubt, is more.
   */
  private static final double LEAST_CASE = 0.22;

  /** Whether a shape may overrule weak evidence. */
  public record Settings(
      @Parameter(
              value = "true",
              help =
                  "Whether to take a clear ellipse around the seeds where other evidence is weak, in 2D.")
          boolean ellipse) {}

  @Override
  public boolean usesSeeds(Settings settings) {
    return true;
  }

  @Override
  public ScalarMap logOdds(Scan scan, Settings settings, Progress progress) {
    Grid grid = coarse(scan.grid());
    Marks seeds = Resampling.prevailing(scan.seeds(), grid);
    if (!seeds.has(Marks.OBJECT) || !seeds.has(Marks.BACKGROUND)) {
      return Pointwise.values(scan.grid(), i -> scan.seeds().signs()[i] == Marks.OBJECT ? 1 : -1);
    }
    List<ScalarMap> channels =
        scan.channels().stream().map(channel -> Resampling.linear(channel, grid)).toList();
    Cues cues = Cues.of(channels, seeds, progress);
    ScalarMap first = first(cues);
    Optional<ScalarMap> ellipse =
        settings.ellipse() && grid.dimensions() == 2
            ? ellipse(channels.getFirst(), seeds, first)
            : Optional.empty();
    ellipse.ifPresent(_ ->
        progress.note(
            "the seeds look much like their surroundings, so the outline follows the clearest ellipse around them"));
    return Resampling.linear(
        ellipse.orElseGet(() -> second(cues, first, PlainContrast.of(channels, seeds))),
        scan.grid());
  }

  private static Grid coarse(Grid grid) {
    double side =
        Math.pow(grid.voxelCount() * grid.voxelVolume(), 1.0 / grid.dimensions())
            / (grid.dimensions() == 2 ? SIDE_2D : SIDE_3D);
    return Resampling.withSpacing(grid, Vec3.of(axis -> Math.max(side, grid.spacing().get(axis))));
  }

  private static ScalarMap first(Cues cues) {
    return Pointwise.values(
        cues.seeds().grid(),
        i -> {
          double pooled =
              1.18 * cues.toll()[i]
                  + 0.5 * cues.walk()[i]
                  + 0.87 * cues.separation() * cues.variation()[i]
                  + 2.35 * cues.watershed()[i]
                  - 0.94;
          return Math.clamp(pooled + Logistic.SURE * cues.seeds().signs()[i], -6, 6);
        });
  }

  private static ScalarMap second(Cues cues, ScalarMap first, float[] contrast) {
    Grid grid = first.grid();
    float[] support =
        Gaussian.smooth(first.map(Logistic::sigmoid), 2 * grid.finestSpacing()).values();
    float[] fromObject = cues.fromObject();
    float reach = Quantiles.of(Columns.select(fromObject, first.above(0).indices())).at(0.8) + 1;
    double intercept = grid.dimensions() == 2 ? -1.19 : -0.28;
    return Pointwise.values(
        grid,
        i ->
            intercept
                + contrast[i] * Math.min(1, 5 * support[i])
                + 0.18 * first.values()[i]
                + 4.71 * support[i]
                + 1.66 * cues.watershed()[i]
                + 0.33 * cues.likenessWalk()[i]
                - 1.49 * Math.min(3, fromObject[i] / reach)
                - 0.66 * Math.log((cues.fromBackground()[i] + 1) / (fromObject[i] + 1)));
  }

  private static Optional<ScalarMap> ellipse(ScalarMap image, Marks seeds, ScalarMap first) {
    int unsure = Pointwise.mask(first.grid(), i -> Math.abs(first.values()[i]) < 1).count();
    double doubt = Math.min(1, unsure / (double) first.above(0).count());
    return doubt < LEAST_CASE
        ? Optional.empty()
        : Optional.of(EnclosingEllipse.find(image, seeds))
            .filter(found -> doubt * found.clarity() * found.clarity() > LEAST_CASE)
            .map(EnclosingEllipse::depth);
  }
}
