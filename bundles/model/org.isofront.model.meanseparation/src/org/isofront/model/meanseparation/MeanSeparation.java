package org.isofront.model.meanseparation;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.levelset.Band;
import org.isofront.levelset.Flow;
import org.isofront.levelset.Intensities;
import org.isofront.levelset.LevelSet;
import org.isofront.levelset.Partition;
import org.isofront.levelset.Tension;
import org.isofront.numerics.Regions;
import org.osgi.service.component.annotations.Component;

/**
 * Drives the means of two or three regions apart (Yezzi, Tsai and Willsky, 1999). The binary flow
 * lengthens the segment between two means; the ternary flow, with two fronts, enlarges the triangle
 * between three. A triangle needs two statistics, so a single channel is joined by its square.
 *
 * <p>E = −H log(S² Π Aᵢ^balance) + smoothness · length, for that length or area S and the regions'
 * sizes Aᵢ. The logarithm and the factor H, the harmonic size of the first region and the
 * background, only scale the paper's flow. The sizes depart from it: at balance 0 the paper's front
 * cuts the blurred rim off a small object, and in noise shrinks to its brightest voxels.
 */
@Component
@About(
    id = "mean-separation",
    summary = "Drives the mean intensities of two or three regions apart.",
    source =
        "Yezzi, Tsai and Willsky, A Statistical Approach to Snakes for Bimodal and Trimodal Imagery, 1999")
public final class MeanSeparation implements DeformableModel<MeanSeparation.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "2",
              min = 2,
              max = 3,
              help =
                  "With 3, the start's largest part is the first object, and its other parts are the second.")
          int regions,
      @Parameter(
              value = "0.85",
              min = 0,
              max = 1,
              help =
                  "Higher rewards regions for their size, which puts the front nearer to midway between the means. 0 is the paper's flow.")
          double balance,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1e6,
              help = "Higher gives a shorter, rounder outline. Auto is half a voxel.")
          OptionalDouble smoothness,
      @Parameter(value = "1000", min = 1, help = "The most steps. Higher lets a slow front finish.")
          int steps) {}

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES, Trait.INTENSITY_REGIONS);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Grid grid = scene.scan().grid();
    boolean ternary = settings.regions() == 3;
    List<Band> bands = ternary ? twoFronts(scene) : List.of(Band.of(scene));
    Intensities statistics =
        ternary && scene.scan().channelCount() == 1
            ? withSquares(scene.scan().channel(0))
            : new Intensities(scene);
    Partition partition =
        new Partition(bands, ternary ? new int[] {0, 1, 2, 1} : new int[] {0, 1}, statistics);
    Tension tension = Tension.uniform(settings.smoothness().orElse(grid.finestSpacing() / 2));
    double blur = partition.blur();
    List<Flow> flows =
        IntStream.range(0, bands.size())
            .mapToObj(k ->
                new Flow(bands.get(k), scene.progress())
                    .with(
                        new Separation(
                            partition, k, () -> statistics.blurred(blur), settings.balance()))
                    .with(tension))
            .toList();
    flows.getFirst().with(scene.priors());
    LevelSet run = new LevelSet(flows, settings.steps());
    return ternary ? run.dividing(() -> LabelMap.of(grid, partition::region)) : run;
  }

  private static List<Band> twoFronts(Scene scene) {
    Mask start = scene.start().mask();
    Regions parts = Regions.of(start, Regions.Connectivity.CORNERS);
    if (parts.count() < 2) {
      throw new InputException(
          "mean-separation with 3 regions needs a start of at least two separate parts; mark one in each object, or set regions to 2");
    }
    Mask first = parts.largest();
    Mask second = Mask.of(start.grid(), i -> start.inside()[i] && !first.inside()[i]);
    byte[] seeds = scene.scan().seeds().signs();
    return Stream.of(first, second)
        .map(part ->
            new Band(
                part,
                Marks.of(
                    start.grid(),
                    i -> part.inside()[i] ? seeds[i] : Math.min(seeds[i], Marks.UNMARKED))))
        .toList();
  }

  private static Intensities withSquares(ScalarMap channel) {
    return new Intensities(List.of(channel, channel.map(value -> value * value)), List.of());
  }
}
