package org.isofront.numerics;

import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;

/**
 * The image of the unit circle under the symmetric matrix (a, s; s, b), moved to a centre. Lengths
 * are in pixels.
 */
public record Ellipse(double x, double y, double a, double b, double s) {
  /** Returns the area over π. */
  public double determinant() {
    return a * b - s * s;
  }

  /** Returns a point's radius: 0 at the centre, 1 on the outline. */
  public double radius(double px, double py) {
    double u = b * (px - x) - s * (py - y);
    double v = a * (py - y) - s * (px - x);
    return Math.sqrt(u * u + v * v) / Math.abs(determinant());
  }

  /** Returns about the distance to the outline on a 2D grid, in pixels and positive inside. */
  public ScalarMap depth(Grid grid) {
    double size = Math.sqrt(Math.abs(determinant()));
    return ScalarMap.of(
        grid, i -> (1 - radius(grid.coordinate(i, 0), grid.coordinate(i, 1))) * size);
  }
}
