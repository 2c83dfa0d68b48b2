package org.isofront.model.multiphase;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.isofront.api.About;
import org.isofront.api.Parameter;
import org.isofront.api.Scan;
import org.isofront.api.Trait;
import org.isofront.api.model.DeformableModel;
import org.isofront.api.model.Evolution;
import org.isofront.api.model.Scene;
import org.isofront.image.LabelMap;
import org.isofront.image.Marks;
import org.isofront.levelset.Band;
import org.isofront.levelset.Flow;
import org.isofront.levelset.Intensities;
import org.isofront.levelset.LevelSet;
import org.isofront.levelset.Partition;
import org.isofront.levelset.SmoothFit;
import org.isofront.levelset.Tension;
import org.osgi.service.component.annotations.Component;

/**
 * Up to 2ᵐ regions from the signs of m level sets, which leaves no gap and no overlap (Vese and
 * Chan, 2002). With given means it is the classification of Samson and others (2000), in this
 * representation instead of one level set per class.
 *
 * <p>E = Σ regions ∫ |I − c|² / J² + smoothness · Σ lengths, where c is a region's mean, given mean
 * or {@link SmoothFit}, and J the least distance between two means. A narrow band cannot open new
 * regions, so the fronts start from {@link Classes} of intensity over the whole image, not from the
 * paper's many circles. The first front holds the start's class, and is the one that seeds and
 * priors act on. Regions are numbered from dark to bright; with only two, the result is that
 * front's inside.
 */
@Component
@About(
    id = "multiphase",
    summary =
        "Divides the image into several regions of constant or smooth intensity, with no gaps or overlaps.",
    source = "Vese and Chan, A Multiphase Level Set Framework for Image Segmentation, 2002")
public final class Multiphase implements DeformableModel<Multiphase.Settings> {
  /** The parameters. */
  public record Settings(
      @Parameter(
              value = "4",
              min = 2,
              max = 8,
              help = "The most regions. Higher tells more intensities apart.")
          int regions,
      @Parameter(
              value = "1.8",
              min = 0,
              help =
                  "Fewer regions are made until all means differ by so many sums of their deviations. 0 always makes them all.")
          double separation,
      @Parameter(
              value = "[]",
              help =
                  "Fixed means of the first channel, one per region, in the file's own intensities. Empty estimates them.")
          List<Double> means,
      @Parameter(
              value = "0",
              unit = "mm",
              min = 0,
              max = 1e6,
              help =
                  "0 makes each region constant. Otherwise its intensity may change over this length.")
          double scale,
      @Parameter(
              value = "auto",
              unit = "mm",
              min = 0,
              max = 1e6,
              help = "Higher gives a shorter, rounder outline. Auto is half a voxel.")
          OptionalDouble smoothness,
      @Parameter(value = "300", min = 1, help = "The most steps. Higher lets a slow front finish.")
          int steps) {}

  @Override
  public Set<Trait> offers(Settings settings) {
    return Set.of(Trait.INTERIOR, Trait.TOPOLOGY_CHANGES, Trait.INTENSITY_REGIONS);
  }

  @Override
  public Evolution start(Scene scene, Settings settings) {
    Scan scan = scene.scan();
    boolean given = !settings.means().isEmpty();
    Intensities intensities =
        given ? new Intensities(List.of(scan.channel(0)), List.of()) : new Intensities(scene);
    Classes classes =
        given
            ? Classes.given(settings.means(), scan.normalisation(0))
            : Classes.found(scan.channels(), settings.regions(), settings.separation());
    // A blur makes slivers of a middle class between two others, so it is half the usual.
    double blur = intensities.blurFor(2 * classes.leastSeparation(), Band.of(scene));
    Coding coding = new Coding(classes, intensities.blurred(blur), scene.start().mask());
    List<Band> bands =
        IntStream.range(0, coding.bandCount())
            .mapToObj(
                k -> new Band(coding.inside(k), k == 0 ? scan.seeds() : new Marks(scan.grid())))
            .toList();
    Partition partition = new Partition(bands, coding.regionOfCode(), intensities);
    Costs costs =
        settings.scale() > 0
            ? new SmoothCosts(partition, scan.grid(), settings.scale())
            : new ConstantCosts(partition, classes, given);
    Tension tension =
        Tension.uniform(settings.smoothness().orElse(scan.grid().finestSpacing() / 2));
    Competition competition =
        new Competition(
            partition, costs, () -> intensities.blurred(blur), classes.leastSeparation());
    List<Flow> flows =
        IntStream.range(0, bands.size())
            .mapToObj(k ->
                new Flow(bands.get(k), scene.progress()).with(competition.force(k)).with(tension))
            .toList();
    flows.getFirst().with(scene.priors());
    LevelSet run = new LevelSet(flows, settings.steps());
    return partition.regionCount() > 2
        ? run.dividing(() -> LabelMap.of(scan.grid(), voxel -> partition.region(voxel) + 1))
        : run;
  }
}
