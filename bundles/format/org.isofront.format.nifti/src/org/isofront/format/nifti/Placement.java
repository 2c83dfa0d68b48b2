package org.isofront.format.nifti;

import java.util.stream.IntStream;
import org.isofront.formats.Geometry;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;

/**
 * The geometry in a header. Where its two transforms disagree, the choice is ITK's: the sform if it
 * is in scanner coordinates and has no shear, else the qform.
 */
final class Placement {
  private static final int SCANNER = 1;
  private static final int METRE = 1;
  private static final int MILLIMETRE = 2;
  private static final int MICROMETRE = 3;

  private Placement() {}

  static Grid read(Header header, Grid size) {
    boolean qform = !header.isAnalyze() && header.get(Field.QFORM_CODE) > 0;
    boolean sform = !header.isAnalyze() && header.get(Field.SFORM_CODE) > 0;
    if (sform && (!qform || prefersSform(header))) {
      return fromSform(header, size);
    }
    if (qform) {
      return fromQform(header, size);
    }
    return unit(header) == 0 && pixdim(header).equals(Vec3.ONES)
        ? size
        : size.withSpacing(spacing(header));
  }

  /** A qform loses digits near a half turn, so an sform that says the same is the better one. */
  private static boolean prefersSform(Header header) {
    Mat3 axes = sformAxes(header);
    Mat3 rotation = qformAxes(header);
    boolean same =
        IntStream.range(0, 3)
            .allMatch(a ->
                axes.column(a).unit().minus(rotation.column(a)).length() < 2e-3
                    && Math.abs(header.get(Field.SROW, 4 * a + 3) - header.get(Field.QOFFSET, a))
                        < 1e-3);
    return same
        || (header.get(Field.SFORM_CODE) == SCANNER
            && Geometry.isOrthogonal(axes)
            && Math.abs(axes.determinant()) > 0);
  }

  private static Grid fromSform(Header header, Grid size) {
    Mat3 axes = sformAxes(header);
    Grid grid =
        Geometry.place(
            size,
            Mat3.ofColumns(a -> axes.column(a).times(scale(header))),
            sformColumn(header, 3).times(scale(header)));
    // The lengths of the columns repeat pixdim, with more rounding.
    return grid.spacing().minus(spacing(header)).length() < 1e-5 * grid.finestSpacing()
        ? grid.withSpacing(spacing(header))
        : grid;
  }

  private static Grid fromQform(Header header, Grid size) {
    Vec3 origin = Geometry.swapRas(Vec3.of(a -> header.get(Field.QOFFSET, a)));
    return Geometry.place(size, spacing(header), qformAxes(header), origin.times(scale(header)));
  }

  private static Mat3 sformAxes(Header header) {
    return Mat3.ofColumns(column -> sformColumn(header, column));
  }

  private static Vec3 sformColumn(Header header, int column) {
    return Geometry.swapRas(Vec3.of(row -> header.get(Field.SROW, 4 * row + column)));
  }

  private static Mat3 qformAxes(Header header) {
    Mat3 rotation =
        new Quaternion(
                header.get(Field.QUATERN, 0),
                header.get(Field.QUATERN, 1),
                header.get(Field.QUATERN, 2))
            .rotation();
    return Mat3.ofColumns(a ->
        Geometry.swapRas(
            rotation.column(a).times(a == 2 && header.get(Field.PIXDIM) < 0 ? -1 : 1)));
  }

  private static Vec3 pixdim(Header header) {
    return Vec3.of(
        a -> header.get(Field.PIXDIM, a + 1) == 0 ? 1 : Math.abs(header.get(Field.PIXDIM, a + 1)));
  }

  private static Vec3 spacing(Header header) {
    return pixdim(header).times(scale(header));
  }

  private static int unit(Header header) {
    return header.isAnalyze() ? 0 : (int) header.get(Field.XYZT_UNITS) & 7;
  }

  private static double scale(Header header) {
    return switch (unit(header)) {
      case METRE -> 1000;
      case MICROMETRE -> 0.001;
      default -> 1;
    };
  }

  /** Sets both transforms; a sheared grid gets the sform alone, and a grid in pixels neither. */
  static void write(Grid grid, Header header) {
    double handedness = Math.signum(grid.direction().determinant());
    header.set(
        Field.PIXDIM,
        handedness,
        grid.spacing().x(),
        grid.spacing().y(),
        grid.spacing().z(),
        1,
        1,
        1,
        1);
    if (grid.unit() == Unit.PIXEL) {
      return;
    }
    header.set(Field.XYZT_UNITS, MILLIMETRE);
    Vec3 origin = Geometry.swapRas(grid.origin());
    Mat3 steps = Geometry.steps(grid);
    header.set(Field.SFORM_CODE, SCANNER);
    header.set(
        Field.SROW,
        IntStream.range(0, 12)
            .mapToDouble(
                i -> (i % 4 == 3 ? origin : Geometry.swapRas(steps.column(i % 4))).get(i / 4))
            .toArray());
    if (Geometry.isOrthogonal(grid.direction())) {
      Quaternion turn =
          Quaternion.of(
              Mat3.ofColumns(a ->
                  Geometry.swapRas(grid.direction().column(a)).times(a == 2 ? handedness : 1)));
      header.set(Field.QFORM_CODE, SCANNER);
      header.set(Field.QUATERN, turn.b(), turn.c(), turn.d());
      header.set(Field.QOFFSET, origin.x(), origin.y(), origin.z());
    }
  }
}
