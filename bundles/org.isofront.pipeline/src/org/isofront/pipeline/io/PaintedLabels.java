package org.isofront.pipeline.io;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Masks of one object come as 0 and 1, or painted so that they can be seen: as 0 and 255, or in a
 * colour.
 */
public final class PaintedLabels {
  private static final int WHITE = 255;

  private PaintedLabels() {}

  /**
   * Returns whether some masks, given by the labels that each has, show one object under different
   * values of these kinds.
   */
  public static boolean nameOneObject(List<List<Integer>> masks) {
    Set<Integer> all = masks.stream().flatMap(List::stream).collect(Collectors.toSet());
    return masks.stream().allMatch(labels -> labels.size() <= 1)
        && all.size() == 2
        && (all.contains(1) || all.contains(WHITE))
        && all.stream().allMatch(label -> label == 1 || label >= WHITE);
  }
}
