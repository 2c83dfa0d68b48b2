package org.isofront.inference.graphcut;

import java.util.stream.IntStream;
import org.isofront.api.field.Energy;
import org.isofront.image.InputException;
import org.isofront.image.Marks;
import org.isofront.image.Numbers;
import org.isofront.numerics.Parallel;

/**
 * A flow between neighbouring sites. A site's excess is its log-odds less its outflow: what the
 * source can still send to it if positive, and what it can still send to the sink if negative. Any
 * such flow leaves the minimum of the energy where it was.
 *
 * <p>Each site has two arcs per direction: the even one leads ahead, the odd one back.
 */
final class Network {
  /** The excess of a clamped site, which no flow can change. */
  private static final float CLAMPED = 1e30f;

  private static final int SITES_PER_BLOCK = 1 << 12;

  final float[] excess;
  final int[] arcSteps;
  private final Energy energy;
  private final float[][] capacities;
  private final float[][] flows;

  Network(Energy energy) {
    this.energy = energy;
    capacities = energy.couplings();
    excess = new float[energy.logOdds().length];
    flows = Parallel.map(capacities.length, _ -> new float[excess.length]).toArray(float[][]::new);
    int[] steps = energy.steps();
    arcSteps =
        IntStream.range(0, 2 * steps.length)
            .map(arc -> arc % 2 == 0 ? steps[arc / 2] : -steps[arc / 2])
            .toArray();
  }

  /**
   * Sets the excess of some sites, and evens it out between neighbours among them as far as the
   * capacities allow. A second pass still saves the search more than it costs.
   */
  void level(int from, int to) {
    for (int start = from; start < to; start += SITES_PER_BLOCK) {
      int end = Math.min(to, start + SITES_PER_BLOCK);
      fill(start, end);
      exchange(from, start, end);
    }
    for (int start = from; start < to; start += SITES_PER_BLOCK) {
      exchange(from, start, Math.min(to, start + SITES_PER_BLOCK));
    }
  }

  /** Levels each site of a block with its neighbours behind, as far back as a first site. */
  private void exchange(int first, int start, int end) {
    for (int d = 0; d < flows.length; d++) {
      int step = arcSteps[2 * d];
      int from = Math.max(first, start - step);
      if (step > 0) {
        exchange(capacities[d], flows[d], step, from, end - step);
        exchange(capacities[d], flows[d], step, from + 1, end - step);
      }
    }
  }

  private void fill(int from, int to) {
    byte[] clamps = energy.clamps().signs();
    float[] logOdds = energy.logOdds();
    for (int i = from; i < to; i++) {
      excess[i] = clamps[i] == Marks.UNMARKED ? logOdds[i] : clamps[i] * CLAMPED;
    }
    for (float[] capacity : capacities) {
      refuseNegative(capacity, from, to);
    }
  }

  private static void refuseNegative(float[] capacity, int from, int to) {
    for (int i = from; i < to; i++) {
      if (!(capacity[i] >= 0)) {
        throw new InputException(
            "graph-cut needs couplings that are never negative, and the field gave "
                + Numbers.brief(capacity[i])
                + "; choose another inference");
      }
    }
  }

  /** Takes every second pair, so that along a row none waits for the one before. */
  private void exchange(float[] capacity, float[] flow, int step, int from, int to) {
    for (int i = from; i < to; i += 2) {
      float next =
          Math.max(
              -capacity[i], Math.min(capacity[i], flow[i] + (excess[i] - excess[i + step]) / 2));
      float amount = next - flow[i];
      flow[i] = next;
      excess[i] -= amount;
      excess[i + step] += amount;
    }
  }

  /** Returns how much more can flow out along an arc, for the sense 1, or in along it, for −1. */
  float room(int site, int arc, int sense) {
    int d = arc >> 1;
    if ((arc & 1) == 0) {
      return capacities[d][site] - sense * flows[d][site];
    }
    int behind = site + arcSteps[arc];
    return capacities[d][behind] + sense * flows[d][behind];
  }

  /** Sends an amount in the sense of {@link #room}, and returns whether that fills the arc. */
  boolean send(int site, int arc, int sense, float amount) {
    int d = arc >> 1;
    int pair = (arc & 1) == 0 ? site : site + arcSteps[arc];
    int sign = (arc & 1) == 0 ? sense : -sense;
    float capacity = capacities[d][pair];
    float before = sign * flows[d][pair];
    boolean full = amount >= capacity - before || before + amount >= capacity;
    flows[d][pair] = sign * (full ? capacity : before + amount);
    return full;
  }
}
