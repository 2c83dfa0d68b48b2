package org.isofront.levelset;

/**
 * The intensities inside and outside a band, kept up to date at the cost of the voxels that change
 * sides.
 */
public final class TwoRegions {
  private final Band band;
  private final Intensities intensities;
  private Moments all;
  private Moments inside;

  public TwoRegions(Band band, Intensities intensities) {
    this.band = band;
    this.intensities = intensities;
    all = measureAll();
    inside = measureInside();
    band.addListener((voxel, nowInside) -> inside.add(voxel, voxel + 1, nowInside ? 1 : -1));
  }

  /** Takes up a prior's latest correction of the image. */
  public void refresh() {
    if (intensities.refresh()) {
      all = measureAll();
      inside = measureInside();
    }
  }

  private Moments measureAll() {
    Moments moments = new Moments(intensities.values());
    moments.add(0, band.grid().voxelCount(), 1);
    return moments;
  }

  private Moments measureInside() {
    Moments moments = new Moments(intensities.values());
    band.forEachRun((from, to) -> moments.add(from, to, 1));
    return moments;
  }

  /** Returns the values by channel and voxel. */
  public float[][] values() {
    return intensities.values();
  }

  public Moments inside() {
    return inside;
  }

  public Moments outside() {
    return all.minus(inside);
  }
}
