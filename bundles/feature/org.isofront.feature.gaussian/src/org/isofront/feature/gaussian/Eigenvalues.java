package org.isofront.feature.gaussian;

/**
 * The eigenvalues of many small symmetric matrices, the largest first. Each array holds one entry
 * of all the matrices.
 */
final class Eigenvalues {
  private static final float ROOT_THREE = (float) Math.sqrt(3);

  private Eigenvalues() {}

  static void ofPlane(float[][] diagonal, float[] mixed, float[] larger, float[] smaller) {
    for (int i = 0; i < mixed.length; i++) {
      float mean = (diagonal[0][i] + diagonal[1][i]) / 2;
      float half = diagonal[0][i] - mean;
      float radius = (float) Math.sqrt(half * half + mixed[i] * mixed[i]);
      larger[i] = mean + radius;
      smaller[i] = mean - radius;
    }
  }

  /**
   * Uses the trigonometric solution of the cubic (Smith, 1961).
   *
   * @param mixed the entries yz, xz and xy
   */
  static void ofSpace(float[][] diagonal, float[][] mixed, float[][] sorted) {
    for (int i = 0; i < mixed[0].length; i++) {
      float mean = (diagonal[0][i] + diagonal[1][i] + diagonal[2][i]) / 3;
      float x = diagonal[0][i] - mean;
      float y = diagonal[1][i] - mean;
      float z = diagonal[2][i] - mean;
      float yz = mixed[0][i];
      float xz = mixed[1][i];
      float xy = mixed[2][i];
      float size =
          (float)
              Math.sqrt((x * x + y * y + z * z + 2 * (yz * yz + xz * xz + xy * xy)) / 6 + 1e-20f);
      float determinant = x * (y * z - yz * yz) - xy * (xy * z - yz * xz) + xz * (xy * yz - y * xz);
      float cosine = cosineOfAThird(determinant / (2 * size * size * size));
      float sine = (float) Math.sqrt(Math.abs(1 - cosine * cosine));
      sorted[0][i] = mean + 2 * size * cosine;
      sorted[1][i] = mean + size * (ROOT_THREE * sine - cosine);
      sorted[2][i] = mean - size * (ROOT_THREE * sine + cosine);
    }
  }

  /**
   * Returns cos(acos(r) / 3). With s = √((1 + r) / 2), it is the root c of (c + 1)(2c − 1)² = 2s²,
   * which Newton's step refines.
   */
  private static float cosineOfAThird(float r) {
    float s = (float) Math.sqrt(Math.abs(1 + r) / 2);
    float guess = 0.5f + s * (0.5713f - 0.0713f * s);
    float root = (float) Math.sqrt((guess + 1) / 2);
    return guess - ((2 * guess - 1) * root - s) * 4 * root / (6 * guess + 3);
  }
}
