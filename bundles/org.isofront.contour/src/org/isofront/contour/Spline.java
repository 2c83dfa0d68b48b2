package org.isofront.contour;

/**
 * The cubic B-spline over an octave's cells, which is nearly a Gaussian blur, at one point after
 * another. Derivatives are exact, and per cell.
 */
final class Spline {
  /** The standard deviation of the spline and a cell's average together, in cells. */
  static final double BLUR = 0.645;

  private static final int TAPS = 4;

  /** |∇I|² over all channels. */
  double squaredGradient;

  /** Half of its derivative in the given direction: ∇I · H d. */
  double rise;

  private final Octave octave;
  private final int axes;
  private final int[][] offsets = new int[3][TAPS];
  private final double[][] weights = new double[3][TAPS];
  private final double[][] slopes = new double[3][TAPS];
  private final double[][] bends = new double[3][TAPS];

  Spline(Octave octave, int axes) {
    this.octave = octave;
    this.axes = axes;
    weights[2][0] = 1;
  }

  /** Evaluates at a point in voxel indices, for a direction in cells. */
  void moveTo(double x, double y, double z, double[] direction) {
    place(0, x);
    place(1, y);
    if (axes == 3) {
      place(2, z);
    } else {
      offsets[2][0] = (int) Math.round(z) * octave.stride(2);
    }
    squaredGradient = 0;
    rise = 0;
    for (int c = 0; c < octave.channels().size(); c++) {
      add(octave.channels().get(c), direction);
    }
  }

  private void place(int axis, double voxel) {
    double cell = (voxel + 0.5) / octave.factors()[axis] - 0.5;
    int node = (int) Math.floor(cell);
    int last = octave.sizes()[axis] - 1;
    int stride = octave.stride(axis);
    for (int k = 0; k < TAPS; k++) {
      offsets[axis][k] = Math.max(0, Math.min(last, node - 1 + k)) * stride;
    }
    double t = cell - node;
    piece(axis, 3, 1, t, 1);
    piece(axis, 0, 2, 1 - t, -1);
  }

  /** Sets the outer and the inner tap whose pieces are polynomials in t. */
  private void piece(int axis, int outer, int inner, double t, int sign) {
    weights[axis][outer] = t * t * t / 6;
    slopes[axis][outer] = sign * t * t / 2;
    bends[axis][outer] = t;
    weights[axis][inner] = 2.0 / 3 + t * t * (t / 2 - 1);
    slopes[axis][inner] = sign * t * (1.5 * t - 2);
    bends[axis][inner] = 3 * t - 2;
  }

  /** Sums up the gradient g, and its change h = H d along the direction. */
  private void add(float[] values, double[] d) {
    double[] w = weights[0];
    double[] s = slopes[0];
    double[] b = bends[0];
    int[] columns = offsets[0];
    double gx = 0;
    double gy = 0;
    double gz = 0;
    double hx = 0;
    double hy = 0;
    double hz = 0;
    for (int k = 0; k < (axes == 3 ? TAPS : 1); k++) {
      double plane = 0;
      double byX = 0;
      double byY = 0;
      double byXx = 0;
      double byXy = 0;
      double byYy = 0;
      for (int j = 0; j < TAPS; j++) {
        int row = offsets[2][k] + offsets[1][j];
        double v0 = values[row + columns[0]];
        double v1 = values[row + columns[1]];
        double v2 = values[row + columns[2]];
        double v3 = values[row + columns[3]];
        double value = w[0] * v0 + w[1] * v1 + w[2] * v2 + w[3] * v3;
        double slope = s[0] * v0 + s[1] * v1 + s[2] * v2 + s[3] * v3;
        plane += weights[1][j] * value;
        byX += weights[1][j] * slope;
        byY += slopes[1][j] * value;
        byXx += weights[1][j] * (b[0] * v0 + b[1] * v1 + b[2] * v2 + b[3] * v3);
        byXy += slopes[1][j] * slope;
        byYy += bends[1][j] * value;
      }
      double weight = weights[2][k];
      double slope = slopes[2][k];
      gx += weight * byX;
      gy += weight * byY;
      gz += slope * plane;
      hx += weight * (byXx * d[0] + byXy * d[1]) + slope * byX * d[2];
      hy += weight * (byXy * d[0] + byYy * d[1]) + slope * byY * d[2];
      hz += slope * (byX * d[0] + byY * d[1]) + bends[2][k] * plane * d[2];
    }
    squaredGradient += gx * gx + gy * gy + gz * gz;
    rise += gx * hx + gy * hy + gz * hz;
  }
}
