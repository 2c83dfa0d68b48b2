package org.isofront.start.fuzzyaffinity;

import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Progress;
import org.isofront.api.Scan;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.image.InputException;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Regions;
import org.osgi.service.component.annotations.Component;

/**
 * Starts from the region that hangs together with the seeds (Udupa and Samarasekera, 1996), as in
 * the hybrid of Jones and Metaxas (1997).
 *
 * <p>A path is as strong as its weakest {@link Affinity}, and a voxel as connected as its strongest
 * path from a seed. The region holds the voxels above a threshold, with its holes filled. Departs
 * from the papers by raising the threshold until the region no longer floods the background's
 * seeds.
 */
@Component
@About(
    id = "fuzzy-affinity",
    summary = "Starts from the region that is joined to the seeds by paths of similar voxels.",
    source = "Udupa and Samarasekera, Fuzzy Connectedness and Object Definition, 1996")
public final class FuzzyAffinity implements Start<FuzzyAffinity.Settings> {
  /** The voxels this close to a seed tell what the object looks like. */
  private static final double SAMPLE_VOXELS = 2;

  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "0.05",
              min = 0,
              max = 1,
              help = "The least connectedness. Higher gives a smaller, more uniform region.")
          double threshold,
      @Parameter(
              value = "1",
              unit = "voxels",
              min = 0,
              max = 50,
              help =
                  "Smooths the image first. Higher resists noise, and leaks through thinner walls.")
          double blur) {}

  @Override
  public Shape shape(Hints hints, Settings settings, Progress progress) {
    Scan scan = hints.scan();
    Mask sample =
        hints
            .given()
            .or(() -> hints.bubbles(SAMPLE_VOXELS))
            .map(Shape::mask)
            .filter(mask -> !mask.isEmpty())
            .orElseThrow(() ->
                new InputException(
                    "this pipeline grows a region from a part of the object; mark one with --seeds, --point or --init"));
    Affinity affinity = new Affinity(scan, sample, settings.blur() * scan.grid().finestSpacing());
    Marks seeds = scan.seeds();
    Mask sources = seeds.has(Marks.OBJECT) ? seeds.object() : sample;
    Mask region = new Connectedness(affinity, seeds).above(sources, settings.threshold(), progress);
    Mask joined = Pointwise.mask(scan.grid(), i -> region.inside()[i] || sample.inside()[i]);
    return new Shape(seeds.imposeOn(Regions.fillHoles(joined)));
  }
}
