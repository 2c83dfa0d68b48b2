package org.isofront.pipeline.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.isofront.api.format.Colours;
import org.isofront.image.Grid;
import org.isofront.image.Image;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.ScalarMap;

/**
 * Recovers a mask that lossy compression has blurred. The values that were painted survive where
 * the picture is flat, so those are collected, and every pixel goes to the nearest one.
 */
final class Plateaus {
  /** Values closer than this in every part are one. */
  private static final int APART = 32;

  private static final int MANY_GREYS = 8;
  private static final int FLAT = 8;
  private static final int LEAST_PIXELS = 16;

  /** What lies this far from every plateau is no ringing, but a stroke too thin to be flat. */
  private static final int STROKE = 192;

  private Plateaus() {}

  static Image restore(Image image) {
    int[] colours = ColourLabels.pack(image);
    List<Integer> levels = levels(colours, image.grid());
    int[] nearest = Arrays.stream(colours).map(rgb -> nearest(levels, rgb)).toArray();
    boolean faint = levels.size() == 1 && Arrays.stream(colours).anyMatch(rgb -> rgb != colours[0]);
    long strays =
        IntStream.range(0, colours.length)
            .filter(i -> distance(colours[i], nearest[i]) > FLAT)
            .count();
    if (faint || strays > colours.length / 3) {
      throw new InputException(
          "its labels cannot be told apart after lossy compression; check that it is the mask, and save it as PNG");
    }
    return Colours.picture(
        image.grid(),
        IntStream.range(0, 3)
            .mapToObj(p -> ScalarMap.of(image.grid(), i -> part(nearest[i], p)).values())
            .toArray(float[][]::new));
  }

  /**
   * Returns whether a mask of 0 and 255 was smoothed, or was once a JPEG: it has many greys, but
   * none is flat.
   */
  static boolean isBlurredWhiteOnBlack(LabelMap labels) {
    List<Integer> greys = labels.values();
    return greys.size() > MANY_GREYS
        && greys.getLast() == 0xFF
        && Set.copyOf(
                levels(
                    IntStream.range(0, labels.labels().length)
                        .map(i -> labels.get(i) * 0x010101)
                        .toArray(),
                    labels.grid()))
            .equals(Set.of(0, 0xFFFFFF));
  }

  private static List<Integer> levels(int[] colours, Grid grid) {
    Map<Integer, Long> flat =
        IntStream.range(0, colours.length)
            .filter(i -> isFlat(colours, grid, i))
            .mapToObj(i -> snap(colours[i]))
            .collect(Collectors.groupingBy(rgb -> rgb, TreeMap::new, Collectors.counting()));
    List<Integer> levels = new ArrayList<>();
    flat.entrySet().stream()
        .filter(entry -> entry.getValue() >= LEAST_PIXELS)
        .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
        .forEachOrdered(entry -> addIfApart(levels, entry.getKey()));
    Arrays.stream(colours)
        .forEachOrdered(rgb -> {
          if (levels.isEmpty() || distance(rgb, nearest(levels, rgb)) >= STROKE) {
            addIfApart(levels, (rgb >> 7 & 0x010101) * 0xFF);
          }
        });
    return levels;
  }

  private static void addIfApart(List<Integer> levels, int rgb) {
    if (levels.stream().allMatch(level -> distance(level, rgb) >= APART)) {
      levels.add(rgb);
    }
  }

  /** Returns whether the 5 x 5 pixels from this one on are alike. */
  private static boolean isFlat(int[] colours, Grid grid, int index) {
    if (grid.coordinate(index, 0) + 5 > grid.nx() || grid.coordinate(index, 1) + 5 > grid.ny()) {
      return false;
    }
    for (int k = 1; k < 25; k++) {
      int other = colours[index + k % 5 + k / 5 * grid.nx()];
      if (other != colours[index] && distance(other, colours[index]) > FLAT) {
        return false;
      }
    }
    return true;
  }

  /** Moves parts that are nearly off or full to the end of their range. */
  private static int snap(int rgb) {
    int snapped = 0;
    for (int p = 0; p < 3; p++) {
      int part = part(rgb, p);
      snapped = snapped << Byte.SIZE | (part < FLAT ? 0 : (part > 0xFF - FLAT ? 0xFF : part));
    }
    return snapped;
  }

  private static int nearest(List<Integer> levels, int rgb) {
    int best = levels.getFirst();
    for (int level : levels) {
      best = distance(level, rgb) < distance(best, rgb) ? level : best;
    }
    return best;
  }

  private static int distance(int first, int second) {
    int most = 0;
    for (int p = 0; p < 3; p++) {
      most = Math.max(most, Math.abs(part(first, p) - part(second, p)));
    }
    return most;
  }

  private static int part(int rgb, int part) {
    return rgb >> (2 - part) * Byte.SIZE & 0xFF;
  }
}
