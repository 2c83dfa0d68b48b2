package org.isofront.pipeline.view;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.isofront.image.Grid;
import org.isofront.image.Mat3;
import org.isofront.image.Reorientation;
import org.isofront.image.Unit;
import org.isofront.image.Vec3;

/**
 * A way to cut a grid along its voxels, shown as radiologists expect it: the patient's left on the
 * right, the head up, and in a sagittal cut the face to the left.
 *
 * @param across the grid's axis that runs across the screen
 * @param down the one that runs down it
 * @param acrossSign 1 if the index grows to the right, else -1
 * @param downSign 1 if the index grows downward, else -1
 */
public record Plane(Grid grid, String name, int across, int down, int acrossSign, int downSign) {
  /** An axis is also named by a second direction if it leans that way by more than 25°. */
  private static final double LEANING = 0.42;

  /** Returns the one plane of a 2D image, or the three of a volume. */
  public static List<Plane> of(Grid grid) {
    List<Plane> planes =
        isAnatomical(grid)
            ? anatomical(grid)
            : List.of(
                new Plane(grid, "XY", 0, 1, 1, 1),
                new Plane(grid, "YZ", 1, 2, 1, 1),
                new Plane(grid, "XZ", 0, 2, 1, 1));
    return planes.stream().filter(plane -> grid.nz() > 1 || plane.normal() == 2).toList();
  }

  /** A picture that was merely given a pixel size has no place in a patient. */
  public static boolean isAnatomical(Grid grid) {
    return grid.unit() == Unit.MILLIMETRE
        && !(grid.nz() == 1
            && grid.direction().equals(Mat3.IDENTITY)
            && grid.origin().length() == 0);
  }

  private static List<Plane> anatomical(Grid grid) {
    Mat3 turned = Reorientation.toward(grid, Mat3.IDENTITY).target().direction();
    int[] axes = new int[3];
    int[] signs = new int[3];
    for (int world = 0; world < 3; world++) {
      Vec3 indices = grid.direction().solve(turned.column(world));
      axes[world] = byLength(indices).getFirst();
      signs[world] = indices.get(axes[world]) > 0 ? 1 : -1;
    }
    return List.of(
        new Plane(grid, "Axial", axes[0], axes[1], signs[0], signs[1]),
        new Plane(grid, "Sagittal", axes[1], axes[2], signs[1], -signs[2]),
        new Plane(grid, "Coronal", axes[0], axes[2], signs[0], -signs[2]));
  }

  private static List<Integer> byLength(Vec3 vector) {
    return Stream.of(0, 1, 2)
        .sorted(Comparator.comparingDouble(axis -> -Math.abs(vector.get(axis))))
        .toList();
  }

  /** Returns the axis along which the slices follow each other. */
  public int normal() {
    return 3 - across - down;
  }

  /** Returns the length of the image along one of its axes. */
  public double extent(int axis) {
    return grid.size(axis) * grid.spacing().get(axis);
  }

  /** Returns the anatomical letters for the left, right, top and bottom side, if there are any. */
  public List<String> sides() {
    Vec3 right = grid.direction().column(across).times(acrossSign);
    Vec3 bottom = grid.direction().column(down).times(downSign);
    return isAnatomical(grid)
        ? Stream.of(right.times(-1), right, bottom.times(-1), bottom).map(Plane::letters).toList()
        : List.of();
  }

  private static String letters(Vec3 direction) {
    return byLength(direction).stream()
        .filter(axis -> Math.abs(direction.get(axis)) > LEANING)
        .map(axis -> String.valueOf((direction.get(axis) > 0 ? "LPS" : "RAI").charAt(axis)))
        .collect(Collectors.joining());
  }
}
