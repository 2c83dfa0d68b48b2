package org.isofront.levelset;

import java.util.List;
import org.isofront.api.model.Scene;
import org.isofront.api.model.Term;
import org.isofront.image.ScalarMap;

/**
 * The channels on which a region model works: the scan's normalised ones, or those that a prior has
 * corrected.
 */
public final class Intensities {
  private final List<Term> priors;
  private List<ScalarMap> maps;
  private float[][] values = new float[0][];

  public Intensities(Scene scene) {
    priors = scene.priors();
    maps = scene.scan().channels();
    take(maps);
    refresh();
  }

  /** Takes up a prior's latest correction, and returns whether there was a new one. */
  public boolean refresh() {
    List<ScalarMap> before = maps;
    for (Term prior : priors) {
      prior.correctedChannels().ifPresent(this::take);
    }
    return maps != before;
  }

  private void take(List<ScalarMap> channels) {
    maps = channels;
    values = new float[channels.size()][];
    for (int c = 0; c < values.length; c++) {
      values[c] = channels.get(c).values();
    }
  }

  public List<ScalarMap> maps() {
    return maps;
  }

  /** Returns the values by channel and voxel. */
  public float[][] values() {
    return values;
  }
}
