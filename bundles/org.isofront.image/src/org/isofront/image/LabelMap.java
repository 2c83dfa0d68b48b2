package org.isofront.image;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * A whole number from 0 to 65,535 per voxel, stored unsigned; 0 is background.
 *
 * @param styles the names and colours of those labels that have them
 */
public record LabelMap(Grid grid, short[] labels, Map<Integer, Style> styles) {
  public static final int MAX_LABEL = 0xFFFF;

  /** A label's name, and its colour as 0xRRGGBB. */
  public record Style(String name, int rgb) {}

  public LabelMap {
    grid.checkLength(labels.length);
    styles = Map.copyOf(styles);
  }

  public LabelMap(Grid grid, short[] labels) {
    this(grid, labels, Map.of());
  }

  /** Makes a map of background. */
  public LabelMap(Grid grid) {
    this(grid, new short[grid.voxelCount()]);
  }

  /** Returns the map whose labels a function gives by voxel index. */
  public static LabelMap of(Grid grid, IntUnaryOperator label) {
    short[] labels = new short[grid.voxelCount()];
    for (int i = 0; i < labels.length; i++) {
      labels[i] = (short) label.applyAsInt(i);
    }
    return new LabelMap(grid, labels);
  }

  public static LabelMap of(Mask mask, int label) {
    return of(mask.grid(), i -> mask.inside()[i] ? label : 0);
  }

  public int get(int index) {
    return Short.toUnsignedInt(labels[index]);
  }

  /** Returns the non-zero labels that occur, in ascending order. */
  public List<Integer> values() {
    BitSet seen = new BitSet();
    for (int from = 0; from < labels.length; from = endOfRun(from)) {
      seen.set(get(from));
    }
    seen.clear(0);
    return seen.stream().boxed().toList();
  }

  /** Returns the voxels whose label passes a test. */
  public Mask mask(IntPredicate label) {
    Mask mask = new Mask(grid);
    for (int from = 0, to; from < labels.length; from = to) {
      to = endOfRun(from);
      if (label.test(get(from))) {
        Arrays.fill(mask.inside(), from, to, true);
      }
    }
    return mask;
  }

  /** Returns the index after the last of the equal labels that follow one. */
  private int endOfRun(int from) {
    int same = Arrays.mismatch(labels, from, labels.length - 1, labels, from + 1, labels.length);
    return same < 0 ? labels.length : from + same + 1;
  }

  /** Returns the part within a box; what lies beyond this map is background. */
  public LabelMap crop(Box box) {
    if (box.equals(grid.bounds())) {
      return this;
    }
    short[] part = new short[box.voxelCount()];
    grid.bounds().copy(labels, box, part);
    return new LabelMap(grid.crop(box), part, styles);
  }
}
