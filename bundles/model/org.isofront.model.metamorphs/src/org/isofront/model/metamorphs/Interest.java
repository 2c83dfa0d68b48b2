package org.isofront.model.metamorphs;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.isofront.api.model.Evidence;
import org.isofront.api.model.Scene;
import org.isofront.contour.Densities;
import org.isofront.contour.RegionTerm;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.levelset.Intensities;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Gaussian;
import org.isofront.numerics.Pointwise;
import org.isofront.numerics.Quantiles;
import org.isofront.numerics.Regions;

/**
 * Finds a model's region of interest: what looks like it and hangs together with it, without holes.
 */
final class Interest {
  /** The field is learned again when the models' volume has grown by this factor. */
  private static final double REGROWTH = 2;

  private static final double MIXED_SHARE = 0.3;

  private final Scene scene;
  private final Metamorphs.Settings settings;
  private final double window;
  private final Intensities intensities;
  private int[] background = new int[0];
  private Optional<ScalarMap> learned = Optional.empty();
  private double learnedVolume;

  Interest(Scene scene, Metamorphs.Settings settings) {
    this.scene = scene;
    this.settings = settings;
    intensities = new Intensities(scene);
    Grid grid = scene.scan().grid();
    window = settings.window().orElse((grid.nz() == 1 ? 1.5 : 0.8) * grid.finestSpacing());
  }

  /** Adapts to all models together, before a step. */
  void update(Mask models) {
    if (settings.regions() == Metamorphs.Appearance.DENSITY) {
      intensities.refresh();
      background = Densities.sample(models, false);
    } else if (learned.isEmpty() || models.volume() > REGROWTH * learnedVolume) {
      Evidence first = scene.evidence().orElseThrow();
      Evidence evidence =
          first.refit(labels(models, learned.orElseGet(models::indicator), learned.isPresent()));
      learned =
          Optional.of(Pointwise.map(evidence.probability(models.grid().bounds()), p -> p - 0.5));
      learnedVolume = models.volume();
    }
  }

  /**
   * Takes the voxels on which models and field agree, but for the mixed ones near the field's
   * boundary. Before there is a field, only the models' core is known.
   */
  private static Marks labels(Mask models, ScalarMap known, boolean bothSides) {
    float[] depths = DistanceTransform.signed(known.above(0)).values();
    double mixed = MIXED_SHARE * Math.max(0, Quantiles.of(depths).at(1));
    return Pointwise.marks(
        models.grid(),
        i -> {
          int side = models.inside()[i] ? Marks.OBJECT : Marks.BACKGROUND;
          return side * depths[i] > mixed && (bothSides || side == Marks.OBJECT)
              ? side
              : Marks.UNMARKED;
        });
  }

  /** Returns the signed distance to the boundary of a model's region, within a box. */
  ScalarMap distance(Mask model, Box box) {
    ScalarMap gain = learned.map(known -> known.crop(box)).orElseGet(() -> density(model, box));
    Marks seeds = scene.scan().seeds().crop(box);
    Mask alike =
        Regions.of(seeds.imposeOn(gain.above(0)), Regions.Connectivity.FACES)
            .touching(model.crop(box));
    return DistanceTransform.signed(seeds.imposeOn(Regions.fillHoles(alike)));
  }

  private ScalarMap density(Mask model, Box box) {
    int[] voxels = model.grid().indices(box);
    int[] interior =
        Arrays.stream(Densities.sample(model.crop(box), true)).map(i -> voxels[i]).toArray();
    IntToDoubleFunction logOdds =
        Densities.logOdds(intensities.values(), interior, background, settings.bandwidth());

    return Gaussian.smooth(
        Pointwise.values(
            model.grid().crop(box), i -> RegionTerm.bounded(logOdds.applyAsDouble(voxels[i]))),
        window);
  }
}
