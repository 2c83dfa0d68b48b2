package org.isofront.numerics;

/**
 * A matrix whose entry (i, j) is {@code values[rows[i] + columns[j]]}. The neighbourhoods of an
 * image's voxels form such a matrix without a copy, and so does any transpose.
 */
public record Gathered(float[] values, int[] rows, int[] columns) {
  /** Returns the first multiples of a step, beginning with zero. */
  public static int[] steps(int count, int step) {
    int[] steps = new int[count];
    for (int i = 0; i < count; i++) {
      steps[i] = i * step;
    }
    return steps;
  }

  public Gathered transposed() {
    return new Gathered(values, columns, rows);
  }
}
