package org.isofront.api.model;

import java.util.List;
import org.isofront.image.Curve;
import org.isofront.image.Mask;

/**
 * A first front.
 *
 * @param curves the user's polygons and lines in the world, if any were drawn; the mask holds the
 *     closed ones filled
 * @param bubbles whether the mask only wraps the seeds, so that the outline lies well outside it
 */
public record Shape(Mask mask, List<Curve> curves, boolean bubbles) {
  public Shape(Mask mask, List<Curve> curves) {
    this(mask, curves, false);
  }

  public Shape(Mask mask) {
    this(mask, List.of());
  }
}
