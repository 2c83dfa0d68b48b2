package org.isofront.api.model;

import java.util.List;
import org.isofront.image.Curve;
import org.isofront.image.Mask;

/**
 * A first front.
 *
 * @param curves the user's polygons and lines in the world, if any were drawn; the mask holds the
 *     closed ones filled
 */
public record Shape(Mask mask, List<Curve> curves) {
  public Shape(Mask mask) {
    this(mask, List.of());
  }
}
