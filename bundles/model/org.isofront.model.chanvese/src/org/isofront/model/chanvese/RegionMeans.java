package org.isofront.model.chanvese;

import java.util.OptionalDouble;
import org.isofront.levelset.Band;
import org.isofront.levelset.Intensities;
import org.isofront.levelset.Moments;
import org.isofront.levelset.Partition;
import org.isofront.levelset.RegionForce;

/**
 * The force (|I − c₂|² − |I − c₁|²) / |c₁ − c₂|², which is linear in I: 1 at the inner mean c₁, and
 * −1 at the outer mean c₂.
 */
final class RegionMeans implements RegionForce {
  private static final double LEAST_CONTRAST = 1e-6;

  private final Intensities intensities;
  private final Partition regions;
  private final double blur;
  private final float[] weights;
  private float[][] channels;
  private float offset;
  private double contrast;

  RegionMeans(Band band, Intensities intensities, OptionalDouble blur) {
    this.intensities = intensities;
    regions = Partition.of(band, intensities);
    this.blur = blur.isPresent() ? blur.getAsDouble() : regions.blur();
    channels = intensities.values();
    weights = new float[channels.length];
    update();
  }

  @Override
  public void update() {
    regions.refresh();
    channels = intensities.blurred(blur);
    Moments inside = regions.moments(1);
    Moments outside = regions.moments(0);
    contrast = inside.separation(outside) + LEAST_CONTRAST;
    offset = 0;
    for (int c = 0; c < weights.length; c++) {
      weights[c] = (float) (2 * (inside.mean(c) - outside.mean(c)) / contrast);
      offset -= (float) (weights[c] * (inside.mean(c) + outside.mean(c)) / 2);
    }
  }

  @Override
  public float at(int voxel) {
    float force = offset + weights[0] * channels[0][voxel];
    for (int c = 1; c < weights.length; c++) {
      force += weights[c] * channels[c][voxel];
    }
    return force;
  }

  @Override
  public double energy(Band band) {
    Moments inside = regions.moments(1);
    Moments outside = regions.moments(0);
    double residual = inside.count() * inside.variance() + outside.count() * outside.variance();
    return residual * band.grid().voxelVolume() / contrast;
  }
}
