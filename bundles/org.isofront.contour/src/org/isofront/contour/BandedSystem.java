package org.isofront.contour;

/**
 * A symmetric positive definite system, given as the quadratic form xᵀ A x and solved in linear
 * time by L D Lᵀ. Unknowns that share a term lie at most four rows apart.
 */
final class BandedSystem {
  private static final int REACH = 4;
  private static final int WIDTH = REACH + 1;

  private final int[] rows;

  /** The entry of row r and column r + k lies at r · WIDTH + k. */
  private final double[] band;

  /** Takes the row of each unknown. */
  BandedSystem(int[] rows) {
    this.rows = rows;
    band = new double[(rows.length + REACH) * WIDTH];
  }

  /** Adds weight · a². */
  void addSquare(double weight, int a) {
    add(weight, a, a);
  }

  /** Adds weight · (a − b)². */
  void addSquaredDifference(double weight, int a, int b) {
    add(weight, a, a);
    add(weight, b, b);
    add(-weight, a, b);
  }

  /** Adds weight · (a − 2b + c)². */
  void addSquaredBend(double weight, int a, int b, int c) {
    addSquaredDifference(2 * weight, a, b);
    addSquaredDifference(2 * weight, b, c);
    addSquaredDifference(-weight, a, c);
  }

  private void add(double value, int a, int b) {
    band[Math.min(rows[a], rows[b]) * WIDTH + Math.abs(rows[a] - rows[b])] += value;
  }

  /** Returns the unknowns. It uses the system up. */
  double[] solve(double[] right) {
    double[] values = new double[rows.length + REACH];
    for (int i = 0; i < rows.length; i++) {
      values[rows[i]] = right[i];
    }
    for (int row = 0; row < rows.length; row++) {
      eliminateBelow(row, values);
    }
    for (int row = rows.length - 1; row >= 0; row--) {
      for (int k = 1; k <= REACH; k++) {
        values[row] -= band[row * WIDTH + k] * values[row + k];
      }
      values[row] /= band[row * WIDTH];
    }
    double[] unknowns = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      unknowns[i] = values[rows[i]];
    }
    return unknowns;
  }

  private void eliminateBelow(int row, double[] values) {
    int at = row * WIDTH;
    for (int k = 1; k <= REACH; k++) {
      double factor = band[at + k] / band[at];
      values[row + k] -= factor * values[row];
      for (int j = k; j <= REACH; j++) {
        band[at + k * WIDTH + j - k] -= factor * band[at + j];
      }
    }
  }
}
