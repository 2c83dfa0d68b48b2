package org.isofront.numerics;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The loops of {@link Kernels} on the Vector API. */
final class VectorKernels {
  private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INT_LANES = LANES.withLanes(int.class);

  private VectorKernels() {}

  /** Returns false, and does nothing, for a length below that of a vector. */
  static boolean weightedSum(
      float[] source, int[] starts, float[] weights, float[] target, int at, int length) {
    int lanes = LANES.length();
    if (length < lanes) {
      return false;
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
    return true;
  }

  /** Does the whole vectors, and returns how many elements they hold. */
  static int andWhereAbove(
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
    return i;
  }
}
