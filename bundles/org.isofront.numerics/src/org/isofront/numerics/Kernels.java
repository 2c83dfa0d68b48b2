package org.isofront.numerics;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Array loops on the Vector API. Each result equals the plain loop's, whatever the vector width.
 */
public final class Kernels {
  private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;

  private static final VectorSpecies<Integer> INT_LANES = LANES.withLanes(int.class);

  private Kernels() {}

  /**
   * Sets target[at + i] to the sum over k of weights[k] · source[starts[k] + i], for i below a
   * length.
   */
  public static void weightedSum(
      float[] source, int[] starts, float[] weights, float[] target, int at, int length) {
    int lanes = LANES.length();
    if (length < lanes) {
      shortWeightedSum(source, starts, weights, target, at, length);
      return;
    }
    // The last vector overlaps the one before it, which spares a scalar tail.
    for (int next = 0; next < length; next += lanes) {
      int i = Math.min(next, length - lanes);
      FloatVector sum = FloatVector.zero(LANES);
      for (int k = 0; k < weights.length; k++) {
        sum = sum.add(FloatVector.fromArray(LANES, source, starts[k] + i).mul(weights[k]));
      }
      sum.intoArray(target, at + i);
    }
  }

  private static void shortWeightedSum(
      float[] source, int[] starts, float[] weights, float[] target, int at, int length) {
    for (int i = 0; i < length; i++) {
      float sum = 0;
      for (int k = 0; k < weights.length; k++) {
        sum += source[starts[k] + i] * weights[k];
      }
      target[at + i] = sum;
    }
  }

  /** Adds factor · source[i] to target[i], for every i of the target. */
  public static void addScaled(float[] source, float factor, float[] target) {
    int i = 0;
    for (; i < LANES.loopBound(target.length); i += LANES.length()) {
      FloatVector.fromArray(LANES, source, i)
          .mul(factor)
          .add(FloatVector.fromArray(LANES, target, i))
          .intoArray(target, i);
    }
    for (; i < target.length; i++) {
      target[i] += source[i] * factor;
    }
  }

  /**
   * Sets bits[i] to bits[i] & mask wherever source[from + i] lies above a threshold, for i below a
   * count.
   */
  public static void andWhereAbove(
      float[] source, int from, int count, float threshold, int mask, int[] bits) {
    int i = 0;
    for (; i < LANES.loopBound(count); i += LANES.length()) {
      VectorMask<Integer> above =
          FloatVector.fromArray(LANES, source, from + i)
              .compare(VectorOperators.GT, threshold)
              .cast(INT_LANES);
      IntVector.fromArray(INT_LANES, bits, i)
          .lanewise(VectorOperators.AND, mask, above)
          .intoArray(bits, i);
    }
    for (; i < count; i++) {
      bits[i] &= source[from + i] > threshold ? mask : -1;
    }
  }
}
