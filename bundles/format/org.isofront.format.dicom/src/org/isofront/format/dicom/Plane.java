package org.isofront.format.dicom;

import java.util.Arrays;
import org.isofront.api.format.Limits;
import org.isofront.image.Mat3;
import org.isofront.image.Vec3;

/**
 * How a frame lies in the patient: the directions of its rows and columns, and the size of its
 * pixels.
 */
record Plane(Vec3 alongRow, Vec3 alongColumn, double width, double height) {
  private static final double SAME = 1e-3;

  /**
   * Pixel spacing gives the distance between rows first. What is missing or all zeros is as for an
   * axial slice of 1 mm.
   */
  static Plane of(Attributes attributes) {
    double[] cosines = attributes.numbers(Tag.ORIENTATION);
    double[] spacing = attributes.numbers(Tag.PIXEL_SPACING);
    boolean oriented = Arrays.stream(cosines).anyMatch(cosine -> cosine != 0);
    boolean spaced = isSpaced(attributes);
    if (oriented && cosines.length != 6) {
      throw Limits.damaged("its orientation has " + cosines.length + " numbers");
    }
    return new Plane(
        oriented ? Vec3.of(axis -> cosines[axis]).unit() : Mat3.IDENTITY.x(),
        oriented ? Vec3.of(axis -> cosines[3 + axis]).unit() : Mat3.IDENTITY.y(),
        spaced ? spacing[spacing.length - 1] : 1,
        spaced ? spacing[0] : 1);
  }

  static boolean isSpaced(Attributes attributes) {
    return Arrays.stream(attributes.numbers(Tag.PIXEL_SPACING)).min().orElse(0) > 0;
  }

  Vec3 normal() {
    return alongRow.cross(alongColumn).unit();
  }

  boolean isLike(Plane other) {
    return alongRow.minus(other.alongRow).length() < SAME
        && alongColumn.minus(other.alongColumn).length() < SAME
        && Math.abs(width / other.width - 1) < SAME
        && Math.abs(height / other.height - 1) < SAME;
  }
}
