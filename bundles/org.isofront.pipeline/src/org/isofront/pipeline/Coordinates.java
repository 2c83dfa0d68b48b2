package org.isofront.pipeline;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.Vec3;

/** Points, boxes and voxel sizes as users type them. */
public final class Coordinates {
  private Coordinates() {}

  /** Reads {@code X,Y} in a slice or {@code X,Y,Z}, in voxel indices. */
  public static Vec3 point(String text, Grid grid) {
    String form = grid.nz() > 1 ? "X,Y,Z, as the image is a volume" : "X,Y";
    double[] numbers = numbers(text);
    if (numbers.length != 3 && numbers.length != grid.dimensions()) {
      throw refusal("point", text, form);
    }
    return Vec3.of(axis -> axis < numbers.length ? numbers[axis] : 0);
  }

  public static List<Vec3> points(List<String> texts, Grid grid) {
    return texts.stream().map(text -> point(text, grid)).toList();
  }

  /**
   * Reads two opposite corners, both included: {@code X,Y,Z:X,Y,Z}, or {@code X,Y:X,Y} for all
   * slices. A comma may stand for the colon.
   */
  public static Box box(String text, Grid grid) {
    double[] numbers = numbers(text.replaceFirst(":", ","));
    int axes = numbers.length / 2;
    boolean halved =
        !text.contains(":") || numbers(text.substring(0, text.indexOf(':'))).length == axes;
    if ((numbers.length != 4 && numbers.length != 6) || !halved) {
      throw refusal("box", text, "two corners, as X,Y:X,Y or X,Y,Z:X,Y,Z");
    }
    IntUnaryOperator corner = i -> Math.clamp(Math.round(numbers[i]), -1, Grid.MAX_VOXELS);
    return Box.of(
        axis -> axis < axes ? Math.min(corner.applyAsInt(axis), corner.applyAsInt(axes + axis)) : 0,
        axis ->
            axis < axes
                ? Math.max(corner.applyAsInt(axis), corner.applyAsInt(axes + axis)) + 1
                : grid.nz());
  }

  /** Returns the text that {@link #box} reads as a box. */
  public static String text(Box box) {
    return box.x0()
        + ","
        + box.y0()
        + ","
        + box.z0()
        + ":"
        + (box.x1() - 1)
        + ","
        + (box.y1() - 1)
        + ","
        + (box.z1() - 1);
  }

  /**
   * Reads millimetres: one number for all axes, {@code X,Y} with slices of 1 mm, or {@code X,Y,Z}.
   */
  public static Vec3 spacing(String text) {
    double[] numbers = numbers(text.replace('x', ','));
    if (numbers.length < 1
        || numbers.length > 3
        || Arrays.stream(numbers).anyMatch(length -> length <= 0)) {
      throw refusal("spacing", text, "one to three positive lengths in mm, as in 0.7,0.7,3");
    }
    return Vec3.of(
        axis -> numbers.length == 1 ? numbers[0] : axis < numbers.length ? numbers[axis] : 1);
  }

  /** Returns no numbers unless the text is a list of them. */
  private static double[] numbers(String text) {
    List<String> parts = Arrays.stream(text.split(",", -1)).map(String::strip).toList();
    return parts.stream()
            .allMatch(part -> part.matches("[-+]?(\\d{1,12}(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d)?"))
        ? parts.stream().mapToDouble(Double::parseDouble).toArray()
        : new double[0];
  }

  private static InputException refusal(String thing, String text, String form) {
    return new InputException(
        "the " + thing + " \"" + text + "\" is not understood; write " + form);
  }
}
