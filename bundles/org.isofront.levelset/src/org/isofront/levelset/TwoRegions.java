package org.isofront.levelset;

import java.util.OptionalDouble;

/**
 * The intensities inside and outside a band, kept up to date at the cost of the voxels that change
 * sides.
 */
public final class TwoRegions {
  private final Band band;
  private final Intensities intensities;
  private final double blur;
  private Moments all;
  private Moments inside;
  private float[][] blurred;

  /** Follows a band. Without a given blur, in the grid's unit, the noise decides. */
  public TwoRegions(Band band, Intensities intensities, OptionalDouble blur) {
    this.band = band;
    this.intensities = intensities;
    all = measureAll();
    inside = measureInside();
    // A start that holds both regions hides their contrast in its own spread.
    double contrast =
        Math.sqrt(Math.max(inside.separation(all.minus(inside)), 4 * inside.variance()));
    this.blur = blur.isPresent() ? blur.getAsDouble() : intensities.blurFor(contrast, band);
    blurred = intensities.blurred(this.blur);
    band.addListener((voxel, nowInside) -> inside.add(voxel, nowInside ? 1 : -1));
  }

  /** Takes up a prior's latest correction of the image. */
  public void refresh() {
    if (intensities.refresh()) {
      all = measureAll();
      inside = measureInside();
      blurred = intensities.blurred(blur);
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

  /** Returns the blurred values by channel and voxel, on which forces act. */
  public float[][] values() {
    return blurred;
  }

  public Moments inside() {
    return inside;
  }

  public Moments outside() {
    return all.minus(inside);
  }
}
