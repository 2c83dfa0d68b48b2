package org.isofront.contract;

import java.util.Random;
import org.isofront.image.ScalarMap;

/**
 * Phantoms whose object has no edges to speak of, as in ultrasound and optical coherence
 * tomography.
 */
public final class Speckle {
  private Speckle() {}

  /** Returns fully developed speckle, whose mean in the object is some times that around it. */
  public static Phantom of(Phantom shape, double ratio) {
    Random random = new Random(2);
    float[] depth = shape.depth().values();
    return new Phantom(
        shape.depth(),
        ScalarMap.of(
            shape.grid(),
            i ->
                (depth[i] > 0 ? ratio : 1)
                    * Math.hypot(random.nextGaussian(), random.nextGaussian())));
  }
}
