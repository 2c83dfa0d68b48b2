package org.isofront.numerics;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Rows of equal width that lie anywhere in an array, and the vector kernels over them. Each sum is
 * taken in the same order on every processor.
 *
 * @param starts where each row begins
 * @param width a multiple of {@link #WIDTH_STEP}
 */
public record Rows(float[] values, int[] starts, int width) {
  /** Every vector's length divides this. */
  public static final int WIDTH_STEP = 16;

  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  private static final int ROWS_AT_ONCE = 8;
  private static final int ROWS_PER_TASK = 1 << 13;

  /** Blocks of this many rows and terms stay in the processor's caches. */
  private static final int BLOCK = 256;

  public Rows {
    if (width % WIDTH_STEP != 0) {
      throw new IllegalArgumentException("a width of " + width + " does not fill whole vectors");
    }
  }

  /** Returns the rows of a matrix that is stored row by row. */
  public static Rows packed(float[] values, int width) {
    return new Rows(values, Gathered.steps(values.length / width, width), width);
  }

  /** Returns these rows as a matrix that can be a product's left factor. */
  public Gathered matrix() {
    return new Gathered(values, starts, Gathered.steps(width, 1));
  }

  /** Adds a multiple of each of as many other rows. A row may be listed several times. */
  public void add(Rows other, float factor) {
    add(other, factor, 0, starts.length);
  }

  /** Does likewise on all threads. The rows must not overlap. */
  public void addApart(Rows other, float factor) {
    Parallel.ranges(starts.length, ROWS_PER_TASK, (from, to) -> add(other, factor, from, to));
  }

  private void add(Rows other, float factor, int from, int to) {
    for (int row = from; row < to; row++) {
      for (int i = 0; i < width; i += SPECIES.length()) {
        other
            .at(row, i)
            .fma(FloatVector.broadcast(SPECIES, factor), at(row, i))
            .intoArray(values, starts[row] + i);
      }
    }
  }

  /**
   * Scales the entries whose counterparts in as many other rows are negative. The rows must not
   * overlap.
   */
  public void scaleWhereNegative(Rows signs, float factor) {
    Parallel.ranges(
        starts.length, ROWS_PER_TASK, (from, to) -> scaleWhereNegative(signs, factor, from, to));
  }

  private void scaleWhereNegative(Rows signs, float factor, int from, int to) {
    for (int row = from; row < to; row++) {
      for (int i = 0; i < width; i += SPECIES.length()) {
        FloatVector own = at(row, i);
        own.blend(own.mul(factor), signs.at(row, i).lt(0)).intoArray(values, starts[row] + i);
      }
    }
  }

  /** Adds the product of two matrices. The rows must not overlap. */
  public void addProduct(Gathered left, Rows right) {
    int terms = left.columns().length;
    Parallel.ranges(
        starts.length,
        BLOCK,
        (firstRow, endRow) -> {
          for (int term = 0; term < terms; term += BLOCK) {
            for (int column = 0; column < width; column += SPECIES.length()) {
              for (int row = firstRow; row < endRow; row += ROWS_AT_ONCE) {
                addTerms(left, right, row, column, term, Math.min(terms, term + BLOCK));
              }
            }
          }
        });
  }

  /** Keeps eight sums in registers. Beyond the last row, it works on that row again. */
  private void addTerms(Gathered left, Rows right, int row, int column, int from, int to) {
    float[] factors = left.values();
    int[] columns = left.columns();
    int at0 = left.rows()[row];
    int at1 = left.rows()[within(row + 1)];
    int at2 = left.rows()[within(row + 2)];
    int at3 = left.rows()[within(row + 3)];
    int at4 = left.rows()[within(row + 4)];
    int at5 = left.rows()[within(row + 5)];
    int at6 = left.rows()[within(row + 6)];
    int at7 = left.rows()[within(row + 7)];
    FloatVector sum0 = FloatVector.fromArray(SPECIES, values, starts[row] + column);
    FloatVector sum1 = FloatVector.fromArray(SPECIES, values, starts[within(row + 1)] + column);
    FloatVector sum2 = FloatVector.fromArray(SPECIES, values, starts[within(row + 2)] + column);
    FloatVector sum3 = FloatVector.fromArray(SPECIES, values, starts[within(row + 3)] + column);
    FloatVector sum4 = FloatVector.fromArray(SPECIES, values, starts[within(row + 4)] + column);
    FloatVector sum5 = FloatVector.fromArray(SPECIES, values, starts[within(row + 5)] + column);
    FloatVector sum6 = FloatVector.fromArray(SPECIES, values, starts[within(row + 6)] + column);
    FloatVector sum7 = FloatVector.fromArray(SPECIES, values, starts[within(row + 7)] + column);
    for (int term = from; term < to; term++) {
      int offset = columns[term];
      FloatVector part = FloatVector.fromArray(SPECIES, right.values, right.starts[term] + column);
      sum0 = part.fma(FloatVector.broadcast(SPECIES, factors[at0 + offset]), sum0);
      sum1 = part.fma(FloatVector.broadcast(SPECIES, factors[at1 + offset]), sum1);
      sum2 = part.fma(FloatVector.broadcast(SPECIES, factors[at2 + offset]), sum2);
      sum3 = part.fma(FloatVector.broadcast(SPECIES, factors[at3 + offset]), sum3);
      sum4 = part.fma(FloatVector.broadcast(SPECIES, factors[at4 + offset]), sum4);
      sum5 = part.fma(FloatVector.broadcast(SPECIES, factors[at5 + offset]), sum5);
      sum6 = part.fma(FloatVector.broadcast(SPECIES, factors[at6 + offset]), sum6);
      sum7 = part.fma(FloatVector.broadcast(SPECIES, factors[at7 + offset]), sum7);
    }
    sum0.intoArray(values, starts[row] + column);
    sum1.intoArray(values, starts[within(row + 1)] + column);
    sum2.intoArray(values, starts[within(row + 2)] + column);
    sum3.intoArray(values, starts[within(row + 3)] + column);
    sum4.intoArray(values, starts[within(row + 4)] + column);
    sum5.intoArray(values, starts[within(row + 5)] + column);
    sum6.intoArray(values, starts[within(row + 6)] + column);
    sum7.intoArray(values, starts[within(row + 7)] + column);
  }

  private int within(int row) {
    return Math.min(row, starts.length - 1);
  }

  private FloatVector at(int row, int column) {
    return FloatVector.fromArray(SPECIES, values, starts[row] + column);
  }
}
