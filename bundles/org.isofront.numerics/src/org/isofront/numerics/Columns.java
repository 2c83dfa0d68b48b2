package org.isofront.numerics;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Tables that are stored as one array per column. */
public final class Columns {
  private Columns() {}

  public static float[] constant(int rows, float value) {
    float[] column = new float[rows];
    Arrays.fill(column, value);
    return column;
  }

  /** Returns the columns of two tables side by side. */
  public static float[][] beside(float[][] left, float[]... right) {
    float[][] both = Arrays.copyOf(left, left.length + right.length);
    System.arraycopy(right, 0, both, left.length, right.length);
    return both;
  }

  /** Returns some columns one after another. */
  public static float[] concatenate(List<float[]> parts) {
    FloatBuffer all = FloatBuffer.allocate(parts.stream().mapToInt(part -> part.length).sum());
    parts.forEach(all::put);
    return all.array();
  }

  /** Undoes {@link #concatenate} for a number of columns of one length. */
  public static float[][] split(float[] values, int columns) {
    int rows = values.length / columns;
    return IntStream.range(0, columns)
        .mapToObj(k -> Arrays.copyOfRange(values, k * rows, (k + 1) * rows))
        .toArray(float[][]::new);
  }

  /** Returns the rows of several tables with the same columns, one table after another. */
  public static float[][] stack(List<float[][]> tables) {
    return IntStream.range(0, tables.getFirst().length)
        .mapToObj(k -> concatenate(tables.stream().map(table -> table[k]).toList()))
        .toArray(float[][]::new);
  }

  /** Returns the mean of some rows of a column, or 0 if there are none. */
  public static double mean(float[] column, int[] rows) {
    double sum = 0;
    for (int row : rows) {
      sum += column[row];
    }
    return sum / Math.max(1, rows.length);
  }

  public static float[] select(float[] column, int[] rows) {
    float[] chosen = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      chosen[i] = column[rows[i]];
    }
    return chosen;
  }

  public static float[][] select(float[][] columns, int[] rows) {
    return Arrays.stream(columns).map(column -> select(column, rows)).toArray(float[][]::new);
  }

  /**
   * Returns at most a number of the rows, in their order: one drawn by a fixed seed from each of as
   * many equal runs.
   */
  public static int[] thin(int[] rows, int most) {
    if (rows.length <= most) {
      return rows;
    }
    RandomGenerator random = new SplittableRandom(rows.length);
    int[] chosen = new int[most];
    Arrays.setAll(
        chosen,
        i ->
            rows[
                (int)
                    random.nextLong((long) i * rows.length / most, (i + 1L) * rows.length / most)]);
    return chosen;
  }

  /** Returns Σ weights[k] · columns[k], plus the one further weight, which is an intercept. */
  public static float[] affine(float[][] columns, double[] weights, int rows) {
    float[] sum = constant(rows, (float) weights[columns.length]);
    for (int k = 0; k < columns.length; k++) {
      Kernels.addScaled(columns[k], (float) weights[k], sum);
    }
    return sum;
  }

  /** Returns each row's squared distance from one row of another table. */
  public static float[] squaredDistances(float[][] columns, float[][] others, int other) {
    float[] sums = new float[columns[0].length];
    for (int k = 0; k < columns.length; k++) {
      addSquares(columns[k], others[k][other], sums);
    }
    return sums;
  }

  /** Returns exp(−γ d²), for each row's distance d from one row of another table. */
  public static float[] gaussianKernel(
      float[][] columns, float[][] others, int other, double gamma) {
    float[] values = squaredDistances(columns, others, other);
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) Math.exp(-gamma * values[i]);
    }
    return values;
  }

  /** Returns the square root of each value, or 0 for a negative one. */
  public static float[] roots(float[] column) {
    float[] roots = new float[column.length];
    for (int i = 0; i < roots.length; i++) {
      roots[i] = (float) Math.sqrt(Math.max(0, column[i]));
    }
    return roots;
  }

  private static void addSquares(float[] column, float centre, float[] sums) {
    for (int i = 0; i < sums.length; i++) {
      float difference = column[i] - centre;
      sums[i] += difference * difference;
    }
  }
}
