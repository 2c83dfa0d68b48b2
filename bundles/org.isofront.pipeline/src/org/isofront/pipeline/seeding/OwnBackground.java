package org.isofront.pipeline.seeding;

import java.util.Arrays;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.DistanceTransform;
import org.isofront.numerics.Quantiles;
import org.isofront.numerics.Regions;

/**
 * Seeds for a user who gave no background. What lies well clear of a {@link Guess} is presumed
 * background, and what lies well within it is presumed object.
 *
 * @param guess on a working grid
 * @param signs the presumed seeds, on the same grid
 */
record OwnBackground(Mask guess, ScalarMap signs) {
  /**
   * The guess is in doubt to this share of the seeds' depth on either side, and outside by some
   * voxels more.
   */
  private static final double DOUBT_SHARE = 0.4;

  private static final double CLEARANCE_VOXELS = 3;
  private static final double NECK_SHARE = 0.25;
  private static final double MUCH_NEARER = 3;

  /** Takes the object's seeds and those of other objects, on the grid of the guess. */
  static OwnBackground around(Mask candidate, Mask seeds, Mask rivals) {
    Grid grid = candidate.grid();
    Mask guess = cutAtNecks(candidate, seeds);
    ScalarMap depths = DistanceTransform.signed(guess);
    double doubt = DOUBT_SHARE * deepest(depths, seeds);
    double core = Math.max(doubt, grid.finestSpacing());
    float farthest = -Quantiles.of(depths.values()).at(0.01);
    double clearance = Math.min(farthest, CLEARANCE_VOXELS * grid.finestSpacing() + doubt);
    ScalarMap signs =
        depths.map(depth -> depth < 0 && -depth >= clearance ? -1 : depth > core ? 1 : 0);
    return new OwnBackground(guess, rivals.isEmpty() ? signs : shared(signs, seeds, rivals));
  }

  /** A guess may hold several objects, each of which has what lies much nearer to its seeds. */
  private static ScalarMap shared(ScalarMap signs, Mask seeds, Mask rivals) {
    float[] fromSeeds = DistanceTransform.to(seeds).values();
    float[] fromRivals = DistanceTransform.to(rivals).values();
    return ScalarMap.of(
        signs.grid(),
        i -> {
          if (MUCH_NEARER * fromRivals[i] < fromSeeds[i]) {
            return -1;
          }
          return MUCH_NEARER * fromSeeds[i] < fromRivals[i]
              ? signs.values()[i]
              : Math.min(0, signs.values()[i]);
        });
  }

  /** Keeps what a ball can reach from the seeds, if its radius is a share of their depth. */
  private static Mask cutAtNecks(Mask region, Mask seeds) {
    ScalarMap depth = DistanceTransform.signed(region);
    double radius = NECK_SHARE * deepest(depth, seeds);
    Mask centres = Regions.of(depth.above(radius), Regions.Connectivity.FACES).touching(seeds);
    float[] fromCentres = DistanceTransform.to(centres).values();
    double reach = 1.5 * radius + region.grid().finestSpacing();
    return Mask.of(
        region.grid(), i -> seeds.inside()[i] || region.inside()[i] && fromCentres[i] <= reach);
  }

  private static double deepest(ScalarMap depth, Mask seeds) {
    return Arrays.stream(seeds.indices()).mapToDouble(i -> depth.values()[i]).max().orElse(0);
  }
}
