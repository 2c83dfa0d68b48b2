package org.isofront.model.cocrffront;

import java.util.Collections;
import java.util.function.UnaryOperator;
import org.isofront.api.model.Evidence;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Parallel;
import org.isofront.numerics.Tiling;

/**
 * The probability of one fitted field, estimated tile by tile where the front comes near, and kept
 * until it learns again. Elsewhere the map holds its last value, or 0.
 */
final class Estimate {
  /** Inference in a tile also sees this many voxels around it. */
  private static final int OVERLAP = 3;

  private final Evidence evidence;
  private final ScalarMap probability;
  private final Tiling tiling;
  private final Box[] known;

  Estimate(Evidence evidence, Grid grid) {
    this(evidence, new ScalarMap(grid));
  }

  private Estimate(Evidence evidence, ScalarMap probability) {
    this.evidence = evidence;
    this.probability = probability;
    tiling = new Tiling(probability.grid());
    known = Collections.nCopies(tiling.count(), Box.EMPTY).toArray(Box[]::new);
  }

  /**
   * Returns the estimate of the field that has learned from some labels, which takes over this
   * one's map.
   */
  Estimate refit(Marks labels) {
    return new Estimate(evidence.refit(labels), probability);
  }

  Evidence evidence() {
    return evidence;
  }

  ScalarMap probability() {
    return probability;
  }

  /**
   * Estimates the field within reach of the front. Deeper in, the model's interior is committed.
   */
  void cover(Shell shell) {
    Marks core = shell.core(probability.grid());
    cover(evidence.clampedTo(core), shell::within);
    for (int i = 0; i < core.signs().length; i++) {
      if (core.signs()[i] == Marks.OBJECT) {
        probability.values()[i] = 1;
      }
    }
  }

  /** Estimates the field in the whole scan. */
  ScalarMap everywhere() {
    cover(evidence, UnaryOperator.identity());
    return probability;
  }

  private void cover(Evidence clamped, UnaryOperator<Box> wantedInTile) {
    Box bounds = probability.grid().bounds();
    Parallel.each(
        known.length,
        tile -> {
          Box wanted = wantedInTile.apply(tiling.box(tile));
          if (!known[tile].union(wanted).equals(known[tile])) {
            Box wider = wanted.grow(_ -> OVERLAP).intersect(bounds);
            wanted.copy(
                clamped.probability(wider).crop(wanted.relativeTo(wider)).values(),
                bounds,
                probability.values());
            known[tile] = wanted;
          }
        });
  }
}
