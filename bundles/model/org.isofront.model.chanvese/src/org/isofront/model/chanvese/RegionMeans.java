package org.isofront.model.chanvese;

import org.isofront.levelset.Band;
import org.isofront.levelset.Moments;
import org.isofront.levelset.RegionForce;
import org.isofront.levelset.TwoRegions;

/**
 * The force (|I − c₂|² − |I − c₁|²) / |c₁ − c₂|², which is linear in I: 1 at the inner mean c₁, and
 * −1 at the outer mean c₂.
 */
final class RegionMeans implements RegionForce {
  private static final double LEAST_CONTRAST = 1e-6;

  private final TwoRegions regions;
  private final float[] weights;
  private float[][] channels;
  private float offset;

  RegionMeans(TwoRegions regions) {
    this.regions = regions;
    channels = regions.values();
    weights = new float[channels.length];
  }

  @Override
  public void update() {
    regions.refresh();
    channels = regions.values();
    Moments inside = regions.inside();
    Moments outside = regions.outside();
    double contrast = inside.separation(outside) + LEAST_CONTRAST;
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
    Moments inside = regions.inside();
    Moments outside = regions.outside();
    double residual = inside.count() * inside.variance() + outside.count() * outside.variance();
    return residual * band.grid().voxelVolume() / (inside.separation(outside) + LEAST_CONTRAST);
  }
}
