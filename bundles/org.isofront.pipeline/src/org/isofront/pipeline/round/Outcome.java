package org.isofront.pipeline.round;

import java.util.Optional;
import java.util.function.Supplier;
import org.isofront.api.Status;
import org.isofront.api.model.Evolution;
import org.isofront.image.Grid;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;

/**
 * What a round found, on its working grid.
 *
 * @param logOdds of the evidence, or else the distance to the front in voxels
 * @param outline a smooth map that passes through zero at the outline, by which a finer grid is
 *     labelled
 * @param evolution the model's run, if the round has a model
 */
public record Outcome(
    Mask mask,
    Supplier<ScalarMap> logOdds,
    Supplier<ScalarMap> outline,
    boolean hasEvidence,
    Status status,
    int iterations,
    Optional<Evolution> evolution) {
  private static final float SLIGHT = 1e-3f;

  /** Where the mask overrules the evidence, neither is sure, and a later round looks again. */
  private static final float OVERRULED = 0.5f;

  Outcome with(Mask other) {
    return new Outcome(other, logOdds, outline, hasEvidence, status, iterations, evolution);
  }

  /** Returns the log-odds, changed so that they are positive exactly inside the mask. */
  public ScalarMap claim() {
    return agreeing(logOdds.get(), mask);
  }

  /** Returns the mask on a grid that covers the same block of the world. */
  public Mask maskOn(Grid grid) {
    return Transfer.sameVoxels(mask.grid(), grid)
        ? Transfer.move(mask, grid)
        : Transfer.move(agreeing(outline.get(), mask), grid).above(0);
  }

  /** Returns a map with the signs that a mask gives it. */
  public static ScalarMap agreeing(ScalarMap map, Mask mask) {
    float[] values = map.values();
    boolean[] inside = mask.inside();
    float[] signed = new float[values.length];
    for (int i = 0; i < signed.length; i++) {
      float size = values[i] > 0 == inside[i] ? Math.abs(values[i]) + SLIGHT : OVERRULED;
      signed[i] = inside[i] ? size : -size;
    }
    return new ScalarMap(mask.grid(), signed);
  }
}
