package org.isofront.numerics;

/**
 * Array loops. Each result equals the plain loop's, whatever the vector width.
 *
 * <p>The Vector API takes some tenths of a second to load and compile, and is far slower than a
 * plain loop until then. So a process takes it up only once it has spent about that long in plain
 * loops, which a small job never does.
 */
public final class Kernels {
  /** Threads may lose each other's counts, which only delays the change. */
  private static long plainStepsLeft = 1L << 28;

  private Kernels() {}

  /**
   * Sets target[at + i] to the sum over k of weights[k] · source[starts[k] + i], for i below a
   * length.
   */
  public static void weightedSum(
      float[] source, int[] starts, float[] weights, float[] target, int at, int length) {
    int done =
        vectorsPay((long) length * weights.length)
            ? VectorKernels.weightedSum(source, starts, weights, target, at, length)
            : 0;
    for (; done + 4 <= length; done += 4) {
      fourWeightedSums(source, done, starts, weights, target, at + done);
    }
    for (int i = done; i < length; i++) {
      float sum = 0;
      for (int k = 0; k < weights.length; k++) {
        sum += source[starts[k] + i] * weights[k];
      }
      target[at + i] = sum;
    }
  }

  /** Independent sums overlap in the processor, and share each weight and start. */
  private static void fourWeightedSums(
      float[] source, int offset, int[] starts, float[] weights, float[] target, int at) {
    float first = 0;
    float second = 0;
    float third = 0;
    float fourth = 0;
    for (int k = 0; k < weights.length; k++) {
      int i = starts[k] + offset;
      float weight = weights[k];
      first += source[i] * weight;
      second += source[i + 1] * weight;
      third += source[i + 2] * weight;
      fourth += source[i + 3] * weight;
    }
    target[at] = first;
    target[at + 1] = second;
    target[at + 2] = third;
    target[at + 3] = fourth;
  }

  /**
   * Adds factor · source[i] to target[i], for every i of the target. The compiler vectorises it.
   */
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
        vectorsPay(8L * count)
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
