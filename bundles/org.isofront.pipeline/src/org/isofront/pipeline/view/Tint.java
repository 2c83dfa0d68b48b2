package org.isofront.pipeline.view;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.isofront.image.Grid;
import org.isofront.image.ScalarMap;
import org.isofront.pipeline.report.LabelColours;

/**
 * Colour over an image.
 *
 * @param keys 0 where nothing is to be drawn; an outline runs where they differ
 * @param colours 0xRRGGBB by key
 * @param opacity of the filling, from 0 to 1
 */
public record Tint(Keys keys, IntUnaryOperator colours, double opacity, Outline outline) {
  /** The colour of what a result has and its reference lacks. */
  public static final int EXCESS = 0xFF8A3D;

  /** The colour of what a result lacks. */
  public static final int MISSING = 0x3DA5FF;

  /** Dark blue through red to pale yellow, rising in lightness. */
  private static final int[] HEAT = {0x10104A, 0x6A1B8A, 0xC8405F, 0xF98E1E, 0xFCF6A8};

  private static final int[] HEAT_BY_LEVEL =
      IntStream.range(0, 256).map(level -> heatColour(level / 255.0)).toArray();

  /** A number for each voxel. */
  public interface Keys {
    int at(int x, int y, int z);
  }

  /** How the border of a region is drawn. */
  public enum Outline {
    NONE,
    SOLID,
    DASHED
  }

  /** Shows a map that lies on another grid, such as a round's working grid. */
  public static Tint heat(ScalarMap map, Contrast range, Grid image, double opacity) {
    Lookup lookup = new Lookup(map, image);
    return new Tint(
        (x, y, z) -> {
          float value = lookup.at(x, y, z);
          return Float.isNaN(value) ? 0 : 1 + range.brightness(value);
        },
        key -> HEAT_BY_LEVEL[key - 1],
        opacity,
        Outline.NONE);
  }

  /** Returns the colour of a map for a value from 0 to 1. */
  public static int heatColour(double value) {
    double place = value * (HEAT.length - 1);
    int below = Math.min((int) place, HEAT.length - 2);
    return LabelColours.blend(HEAT[below], HEAT[below + 1], place - below);
  }

  /** Shows where labels depart from a reference. A wrong label counts as an excess. */
  public static Tint difference(Keys labels, Keys reference, double opacity) {
    return new Tint(
        (x, y, z) -> {
          int label = labels.at(x, y, z);
          return label == reference.at(x, y, z) ? 0 : label == 0 ? MISSING : EXCESS;
        },
        IntUnaryOperator.identity(),
        opacity,
        Outline.NONE);
  }
}
