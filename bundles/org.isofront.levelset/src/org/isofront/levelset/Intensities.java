package org.isofront.levelset;

import java.util.List;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Term;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Gaussian;

/**
 * The channels on which a region model works: the scan's normalised ones, or those that a prior has
 * corrected.
 */
public final class Intensities {
  /** Noise up to this share of the contrast all but never puts a voxel on the wrong side. */
  private static final double HARMLESS_NOISE = 0.15;

  private final List<Term> priors;
  private List<ScalarMap> maps;
  private float[][] values = new float[0][];
  private float[][] blurred = values;
  private double keptBlur;

  public Intensities(Scene scene) {
    this(scene.scan().channels(), scene.priors());
  }

  /** Takes some channels, until one of some priors offers others. */
  public Intensities(List<ScalarMap> channels, List<Term> priors) {
    this.priors = priors;
    maps = channels;
    take(maps);
    refresh();
  }

  /** Takes up a prior's latest correction, and returns whether there was a new one. */
  public boolean refresh() {
    List<ScalarMap> before = maps;
    for (Term prior : priors) {
      maps = prior.correctedChannels().orElse(maps);
    }
    if (maps != before) {
      take(maps);
    }
    return maps != before;
  }

  private void take(List<ScalarMap> channels) {
    values = new float[channels.size()][];
    for (int c = 0; c < values.length; c++) {
      values[c] = channels.get(c).values();
    }
    blurred = values;
    keptBlur = 0;
  }

  /** Returns the values by channel and voxel. */
  public float[][] values() {
    return values;
  }

  /** Returns the values after a Gaussian blur, in the grid's unit. The last answer is kept. */
  public float[][] blurred(double sigma) {
    if (sigma != keptBlur) {
      keptBlur = sigma;
      blurred = new float[values.length][];
      for (int c = 0; c < blurred.length; c++) {
        blurred[c] = Gaussian.smooth(maps.get(c), sigma).values();
      }
    }
    return blurred;
  }

  /**
   * Returns the blur under which a contrast stands clear of the noise along a front: none if it
   * already does.
   */
  public double blurFor(double contrast, Band band) {
    double share = Noise.along(band, values) / contrast;
    return share > HARMLESS_NOISE ? Math.min(1.5, 3 * share) * band.grid().finestSpacing() : 0;
  }
}
