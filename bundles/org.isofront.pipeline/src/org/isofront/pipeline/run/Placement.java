package org.isofront.pipeline.run;

import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.round.Transfer;

/** Brings what an {@link Observer} is shown from a round's working grid onto the image's. */
public final class Placement {
  private Placement() {}

  /**
   * Returns a working map on the whole of an image's grid, with a value for the voxels that it does
   * not cover.
   */
  public static ScalarMap onto(ScalarMap working, Grid image, float beyond) {
    ScalarMap whole = ScalarMap.filled(image, beyond);
    Box box = image.covering(working.grid());
    box.copy(Transfer.move(working, image.crop(box)).values(), image.bounds(), whole.values());
    return whole;
  }

  /** Returns a working mask on the whole of an image's grid. */
  public static Mask onto(Mask working, Grid image) {
    Box box = image.covering(working.grid());
    return new Mask(
        image,
        Transfer.move(working, image.crop(box)).crop(image.bounds().relativeTo(box)).inside());
  }
}
