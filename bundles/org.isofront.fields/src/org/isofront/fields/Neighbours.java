package org.isofront.fields;

import org.isofront.api.field.Neighbourhood;
import org.isofront.image.Grid;

/** Which sites are neighbours. */
public enum Neighbours {
  /** 4 in 2D, 6 in 3D. */
  FACES,
  /** 8 in 2D, 26 in 3D. */
  CORNERS;

  /** The help for a parameter of this type. */
  public static final String HELP =
      "Faces give 4 neighbours in 2D and 6 in 3D; corners give 8 and 26, and rounder outlines for more time.";

  public Neighbourhood in(Grid grid) {
    return this == FACES ? Neighbourhood.faces(grid) : Neighbourhood.corners(grid);
  }
}
