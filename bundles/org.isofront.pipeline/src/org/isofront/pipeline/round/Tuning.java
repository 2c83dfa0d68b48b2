package org.isofront.pipeline.round;

import java.util.Arrays;
import java.util.function.Supplier;
import org.isofront.api.State;
import org.isofront.image.Mask;
import org.isofront.image.Numbers;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Regions;

/**
 * The choices of a round that are made by Dice.
 *
 * @param leastPart a part is dropped if its evidence is less than this share of the strongest
 *     part's
 * @param priors whether the priors are used
 */
public record Tuning(Blend blend, double leastPart, boolean fillHoles, boolean priors) {

  private static final float EVIDENCE_PER_VOXEL = 4;

  /** Returns the tuning that blends, keeps every part and hole, and uses the priors. */
  public static Tuning plain(Blend blend) {
    return new Tuning(blend, 0, false, true);
  }

  static Tuning of(State state) {
    return new Tuning(
        new Blend(state.number("bias"), state.number("carry")),
        state.number("least-part"),
        state.number("fill-holes") > 0,
        state.number("priors") > 0);
  }

  State state() {
    return State.EMPTY
        .with("bias", blend.bias())
        .with("carry", blend.carry())
        .with("least-part", leastPart)
        .with("fill-holes", fillHoles ? 1 : 0)
        .with("priors", priors ? 1 : 0);
  }

  /** Returns a mask without its weak parts and, if so chosen, without holes. */
  public Mask tidy(Mask mask, Supplier<ScalarMap> logOdds) {
    Mask kept = leastPart > 0 ? strongParts(mask, logOdds) : mask;
    return fillHoles ? Regions.fillHoles(kept) : kept;
  }

  private Mask strongParts(Mask mask, Supplier<ScalarMap> logOdds) {
    Regions parts = Regions.of(mask, Regions.Connectivity.FACES);
    if (parts.count() < 2) {
      return mask;
    }
    int[] partOf = parts.labels();
    float[] values = logOdds.get().values();
    double[] evidence = new double[parts.count() + 1];
    for (int i = 0; i < partOf.length; i++) {
      evidence[partOf[i]] += partOf[i] == 0 ? 0 : Math.clamp(values[i], 0.1f, EVIDENCE_PER_VOXEL);
    }
    double least = leastPart * Arrays.stream(evidence).max().orElseThrow();
    return parts.select(part -> evidence[part] >= least);
  }

  public String text() {
    return "threshold "
        + Numbers.brief(Math.round(100 * Logistic.sigmoid(-blend.bias())) / 100.0)
        + (blend.carry() == 0
            ? ""
            : ", " + Math.round(100 * blend.carry()) + "% from the round before")
        + (leastPart == 0 ? ", all parts" : leastPart == 1 ? ", one part" : ", the strong parts")
        + (fillHoles ? ", no holes" : "")
        + (priors ? "" : ", no priors");
  }
}
