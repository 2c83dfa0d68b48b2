package org.isofront.formats;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.isofront.api.format.Limits;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;

/** Places grids in the world as file headers describe it. */
public final class Geometry {
  private static final double SQUARE = 1e-3;

  private Geometry() {}

  /** Turns RAS coordinates into LPS, and back. */
  public static Vec3 swapRas(Vec3 point) {
    return new Vec3(0 - point.x(), 0 - point.y(), point.z());
  }

  /** Returns the steps in the world from a voxel to the next, along each axis. */
  public static Mat3 steps(Grid grid) {
    return Mat3.ofColumns(axis -> grid.direction().column(axis).times(grid.spacing().get(axis)));
  }

  /** Places a grid by its steps. A single slice that has no third step gets its normal. */
  public static Grid place(Grid size, Mat3 steps, Vec3 origin) {
    Vec3 third =
        size.nz() == 1 && steps.z().length() == 0 ? steps.x().cross(steps.y()).unit() : steps.z();
    Mat3 all = new Mat3(steps.x(), steps.y(), third);
    return place(size, Vec3.of(axis -> all.column(axis).length()), all, origin);
  }

  /** Places a grid by its spacing and by vectors of any length along its axes. */
  public static Grid place(Grid size, Vec3 spacing, Mat3 axes, Vec3 origin) {
    Mat3 direction = Mat3.ofColumns(axis -> axes.column(axis).unit());
    if (!(Math.abs(direction.determinant()) > SQUARE) || !Double.isFinite(origin.length())) {
      throw Limits.damaged("its axes and origin do not place it in space");
    }
    return new Grid(size.nx(), size.ny(), size.nz(), spacing, origin, direction, Unit.MILLIMETRE);
  }

  public static boolean isOrthogonal(Mat3 axes) {
    return IntStream.range(0, 3)
        .allMatch(
            a -> Math.abs(axes.column(a).unit().dot(axes.column((a + 1) % 3).unit())) < SQUARE);
  }

  /**
   * Returns whether a grid is one slice in the plane z = 0, so that two dimensions describe it
   * fully.
   */
  public static boolean isPlanar(Grid grid) {
    return grid.nz() == 1
        && grid.origin().z() == 0
        && grid.spacing().z() == 1
        && Math.abs(grid.direction().z().z()) > 1 - 1e-12;
  }

  /** Returns the length of a unit in millimetres, if it is a known unit of length. */
  public static OptionalDouble millimetres(String unit) {
    String name =
        unit.strip()
            .toLowerCase(Locale.ROOT)
            .replaceFirst("(?<=..)s$", "")
            .replace("meter", "metre");
    return switch (name) {
      case "nm", "nanometre" -> OptionalDouble.of(1e-6);
      case "um", "µm", "μm", "micron", "micrometre" -> OptionalDouble.of(1e-3);
      case "mm", "millimetre" -> OptionalDouble.of(1);
      case "cm", "centimetre" -> OptionalDouble.of(10);
      case "m", "metre" -> OptionalDouble.of(1000);
      case "in", "inch", "inche" -> OptionalDouble.of(25.4);
      default -> OptionalDouble.empty();
    };
  }
}
