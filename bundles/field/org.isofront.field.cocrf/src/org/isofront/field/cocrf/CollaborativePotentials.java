package org.isofront.field.cocrf;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.isofront.api.Progress;
import org.isofront.api.classifier.Predictor;
import org.isofront.api.feature.FeatureGroup;
import org.isofront.api.feature.Features;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Observation;
import org.isofront.api.field.Potentials;
import org.isofront.fields.Lattice;
import org.isofront.fields.Mosaic;
import org.isofront.fields.Patches;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Resampling;

/**
 * The collaborative CRF on one scan. A patch has the features of its central voxel, so a histogram
 * should be of its size.
 */
final class CollaborativePotentials implements Potentials {
  private static final int MOST_SITES = 400_000;

  private final Observation observation;
  private final CollaborativeCrf.Settings settings;
  private final Progress progress;
  private final int side;
  private final Patches patches;
  private final Lattice lattice;
  private final int valuesPerSite;

  CollaborativePotentials(
      Observation observation, CollaborativeCrf.Settings settings, Progress progress) {
    this.observation = observation;
    this.settings = settings;
    this.progress = progress;
    Grid grid = observation.scan().grid();
    side =
        (int)
            Math.round(
                settings
                    .patch()
                    .orElseGet(() ->
                        IntStream.iterate(1, wider -> wider + 1)
                            .filter(
                                tried -> new Patches(grid, tried).grid().voxelCount() <= MOST_SITES)
                            .findFirst()
                            .orElseThrow()));
    patches = new Patches(grid, side);
    lattice = Lattice.of(patches.grid(), settings.neighbours());
    valuesPerSite = 8 * (observation.features().names().size() + lattice.neighbourhood().size());
  }

  @Override
  public Energy energy(Box box) {
    return Mosaic.energy(lattice, patches.covering(box), valuesPerSite, this::onSites);
  }

  @Override
  public ScalarMap logOdds(Box box) {
    return onVoxels(box, Energy::logOdds);
  }

  @Override
  public ScalarMap boundaryCost(Box box) {
    return onVoxels(box, this::meanCoupling);
  }

  private ScalarMap onVoxels(Box box, Function<Energy, float[]> part) {
    Box bounds = lattice.grid().bounds();
    Box sites = patches.covering(box).grow(_ -> side > 1 ? 1 : 0).intersect(bounds);
    float[] values =
        Mosaic.of(
            lattice.grid(),
            sites,
            bounds,
            valuesPerSite,
            crop -> new float[][] {part.apply(onSites(crop))})[0];
    return Resampling.linear(
        new ScalarMap(lattice.grid().crop(sites), values), observation.scan().grid().crop(box));
  }

  /** Returns the mean coupling of each site's pairs, as a cost per unit of outline. */
  private float[] meanCoupling(Energy energy) {
    float[] sums = new float[energy.logOdds().length];
    float[] weights = new float[sums.length];
    int[] steps = energy.steps();
    for (int d = 0; d < steps.length; d++) {
      float weight = lattice.weight(d);
      for (int i = 0; i < sums.length; i++) {
        if (energy.couplings()[d][i] != 0) {
          sums[i] += energy.couplings()[d][i];
          sums[i + steps[d]] += energy.couplings()[d][i];
          weights[i] += weight;
          weights[i + steps[d]] += weight;
        }
      }
    }
    return Pointwise.values(
            energy.grid(), i -> weights[i] == 0 ? 0 : lattice.outlineCost() * sums[i] / weights[i])
        .values();
  }

  private Energy onSites(Box sites) {
    progress.checkCancelled();
    Lattice crop = lattice.crop(sites);
    Optional<Predictor> predictor = observation.predictor();
    if (predictor.isEmpty()) {
      Box voxels = observation.scan().grid().covering(crop.grid());
      float[][] channels =
          observation.scan().channels().stream()
              .map(channel -> Resampling.linear(channel, crop.grid()).values())
              .toArray(float[][]::new);
      Appearance look =
          new Appearance(
              List.of(
                  new FeatureGroup("channels", Collections.nCopies(channels.length, "channel"))),
              channels);
      return new Collaboration(
              crop,
              look,
              Resampling.linear(observation.logOdds(voxels).orElseThrow(), crop.grid()).values(),
              settings)
          .energy(predictor);
    }
    Features features = observation.features();
    float[][] columns = side == 1 ? features.read(sites) : features.read(patches.centres(sites));
    float[] logOdds =
        side == 1
            ? observation.logOdds(sites).orElseThrow().values()
            : predictor.get().logOdds(columns);
    return new Collaboration(crop, new Appearance(features.groups(), columns), logOdds, settings)
        .energy(predictor);
  }
}
