package org.isofront.model.mumfordshah;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.isofront.api.model.FrontPoints;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.image.Vec3;
import org.isofront.levelset.Band;
import org.isofront.levelset.Intensities;
import org.isofront.levelset.Noise;
import org.isofront.levelset.Partition;
import org.isofront.levelset.RegionForce;
import org.isofront.levelset.SmoothFit;
import org.isofront.numerics.Parallel;

/** The force (cost outside − cost inside) / J², where each side has its own {@link SmoothFit}. */
final class SmoothRegions implements RegionForce {
  private static final int JUMP_SAMPLE = 500;
  private static final double LEAST_JUMP = 1e-3;

  private final Band band;
  private final Intensities intensities;
  private final SmoothFit inside;
  private final SmoothFit outside;
  private final double blur;
  private final double leastJump;
  private float[] insideCosts = new float[0];
  private float[] outsideCosts = new float[0];
  private float perSquare;

  SmoothRegions(Band band, Intensities intensities, double length) {
    this.band = band;
    this.intensities = intensities;
    inside = new SmoothFit(band.grid(), length);
    outside = new SmoothFit(band.grid(), length);
    blur = Partition.of(band, intensities).blur();
    // A smaller jump would let the noise outweigh any smoothness.
    leastJump = LEAST_JUMP + 2 * Noise.along(band, intensities.blurred(blur));
    update();
  }

  @Override
  public void update() {
    intensities.refresh();
    float[][] channels = intensities.blurred(blur);
    Mask mask = band.front().mask();
    List<float[]> costs =
        Parallel.map(
            2,
            side -> {
              SmoothFit fit = side == 0 ? inside : outside;
              fit.fit(side == 0 ? mask : mask.inverted(), channels);
              return fit.costs(channels);
            });
    insideCosts = costs.getFirst();
    outsideCosts = costs.getLast();
    perSquare =
        (float) (1 / Math.max(leastJump * leastJump, meanSquaredJump(band.front().points())));
  }

  private double meanSquaredJump(FrontPoints points) {
    int count = Math.min(JUMP_SAMPLE, points.count());
    return IntStream.range(0, count)
        .map(i -> (int) ((long) i * points.count() / count))
        .mapToDouble(
            point -> inside.separation(outside, Vec3.of(axis -> points.positions()[axis][point])))
        .average()
        .orElse(0);
  }

  @Override
  public float at(int voxel) {
    return (outsideCosts[voxel] - insideCosts[voxel]) * perSquare;
  }

  @Override
  public double energy(Band moved) {
    double sum = 0;
    for (int voxel = 0; voxel < insideCosts.length; voxel++) {
      sum += moved.isInside(voxel) ? insideCosts[voxel] : outsideCosts[voxel];
    }
    return sum * perSquare * moved.grid().voxelVolume();
  }

  /** Returns f for each channel, in normalised intensities. */
  Map<String, ScalarMap> approximations() {
    Map<String, ScalarMap> maps = new LinkedHashMap<>();
    for (int c = 0; c < intensities.values().length; c++) {
      float[] within = inside.approximation(c).values();
      float[] beyond = outside.approximation(c).values();
      maps.put(
          c == 0 ? "approximation" : "approximation " + (c + 1),
          ScalarMap.of(band.grid(), i -> band.isInside(i) ? within[i] : beyond[i]));
    }
    return maps;
  }
}
