package org.isofront.pipeline.run;

import java.util.List;
import java.util.function.IntPredicate;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.InputException;
import org.isofront.image.LabelMap;
import org.isofront.image.Marks;
import org.isofront.image.Reorientation;
import org.isofront.numerics.Pointwise;

/**
 * A label map with the meaning of its values: seeds, or a full truth. Every other value is an
 * object.
 *
 * @param unmarked the value of voxels without a label, or {@link #NONE}
 */
public record Labelling(LabelMap map, int background, int unmarked) {
  /** A value that no voxel has. */
  public static final int NONE = -1;

  /** The value of background seeds, unless the user names another. */
  public static final int BACKGROUND_SEED = 2;

  public Labelling {
    if (background == unmarked) {
      throw new InputException(
          "background and unmarked are both "
              + background
              + "; give each its own value, as in --background 0 --unmarked 4");
    }
  }

  /** Returns seeds in which 0 is unmarked and 2 is background. */
  public static Labelling seeds(LabelMap map) {
    return new Labelling(map, BACKGROUND_SEED, 0);
  }

  /** Returns a truth, in which every voxel is labelled and 0 is background. */
  public static Labelling truth(LabelMap map) {
    return new Labelling(map, 0, NONE);
  }

  /** Returns one object for each value that is neither background nor unmarked. */
  public List<Target> targets() {
    return map.values().stream()
        .filter(label -> label != background && label != unmarked)
        .map(Target::of)
        .toList();
  }

  /** Returns these labels on the grid of their image, which may store its axes in another order. */
  public Labelling on(Grid image, String what) {
    LabelMap aligned = Reorientation.align(map.grid(), image, what).apply(map);
    return new Labelling(new LabelMap(image, aligned.labels(), map.styles()), background, unmarked);
  }

  /** Returns the marks for one object in a box; other objects count as background. */
  public Marks marks(Target target, Box box) {
    LabelMap part = map.crop(box);
    IntPredicate member = target.test();
    return Pointwise.marks(
        part.grid(),
        i -> {
          int label = part.get(i);
          return label == unmarked
              ? Marks.UNMARKED
              : label != background && member.test(label) ? Marks.OBJECT : Marks.BACKGROUND;
        });
  }

  /** Returns the smallest box around the marked voxels. */
  public Box bounds() {
    return map.grid().boundsOf(i -> map.get(i) != unmarked);
  }

  /** Refuses seeds whose values evidently mean something else. */
  void checkSeeds() {
    int[] counts = new int[LabelMap.MAX_LABEL + 1];
    for (short label : map.crop(bounds()).labels()) {
      counts[Short.toUnsignedInt(label)]++;
    }
    for (int label = 0; label < counts.length; label++) {
      boolean suspect = label == 0 ? counts[0] > 0 : counts[label] > map.labels().length / 2;
      if (suspect && label != background && label != unmarked) {
        throw new InputException(
            label == 0
                ? "0 in the seeds is neither background nor unmarked; add --background 0"
                : "the value "
                    + label
                    + " covers most of the seeds, so it is hardly an object; if it means \"unmarked\", add --background 0 --unmarked "
                    + label);
      }
    }
  }
}
