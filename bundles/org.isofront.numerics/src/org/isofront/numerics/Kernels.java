package org.isofront.numerics;

/**
 * Array loops. Each result equals the plain loop's, whatever the vector width.
 *
 * <p>The Vector API takes some tenths of a second to load and compile, and is far slower than a
 * plain loop until then. So a process takes it up only once it has spent about that long in plain
 * loops, which a small job never does.
 */
public final class Kernels {
  private static final int PIECE = 1024;
  private static final int STEPS_PER_COPY = 100;

  /** A copy of these is fast from the first call, which a filling loop is not. */
  private static final float[] ZEROS = new float[PIECE];

  private static final ThreadLocal<float[][]> SCRATCH =
      ThreadLocal.withInitial(() -> new float[2][PIECE]);

  /** Threads may lose each other's counts, which only delays the change. */
  private static long plainStepsLeft = 1L << 30;

  private Kernels() {}

  /**
   * Sets target[at + i] to the sum over k of weights[k] · source[starts[k] + i], for i below a
   * length.
   */
  public static void weightedSum(
      float[] source, int[] starts, float[] weights, float[] target, int at, int length) {
    if (!vectorsPay((long) (length + STEPS_PER_COPY) * weights.length)
        || !VectorKernels.weightedSum(source, starts, weights, target, at, length)) {
      for (int from = 0; from < length; from += PIECE) {
        sumCopies(source, from, starts, weights, target, at + from, Math.min(PIECE, length - from));
      }
    }
  }

  /** The compiler vectorises a plain loop only if its arrays share one index, as copies do. */
  private static void sumCopies(
      float[] source,
      int offset,
      int[] starts,
      float[] weights,
      float[] target,
      int at,
      int length) {
    float[][] scratch = SCRATCH.get();
    System.arraycopy(ZEROS, 0, scratch[0], 0, length);
    for (int k = 0; k < weights.length; k++) {
      addCopy(source, starts[k] + offset, weights[k], scratch, length);
    }
    System.arraycopy(scratch[0], 0, target, at, length);
  }

  private static void addCopy(
      float[] source, int from, float weight, float[][] scratch, int length) {
    float[] sums = scratch[0];
    float[] copy = scratch[1];
    System.arraycopy(source, from, copy, 0, length);
    for (int i = 0; i < length; i++) {
      sums[i] += copy[i] * weight;
    }
  }

  /** Adds factor · source[i] to target[i], for every i of the target. */
  public static void addScaled(float[] source, float factor, float[] target) {
    for (int i = 0; i < target.length; i++) {
      target[i] += source[i] * factor;
    }
  }

  /**
   * Sets bits[i] to bits[i] & mask wherever source[from + i] lies above a threshold, for i below a
   * count.
   */
  public static void andWhereAbove(
      float[] source, int from, int count, float threshold, int mask, int[] bits) {
    // A branch that cannot be foreseen costs as much as many products.
    int done =
        vectorsPay(32L * count)
            ? VectorKernels.andWhereAbove(source, from, count, threshold, mask, bits)
            : 0;
    for (int i = done; i < count; i++) {
      bits[i] &= source[from + i] > threshold ? mask : -1;
    }
  }

  private static boolean vectorsPay(long steps) {
    if (plainStepsLeft <= 0) {
      return true;
    }
    plainStepsLeft -= steps;
    return false;
  }
}
