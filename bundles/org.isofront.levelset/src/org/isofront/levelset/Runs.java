package org.isofront.levelset;

import org.isofront.numerics.GoldenSection;

/**
 * Runs of consecutive voxels that lie on either side in turn, given by the indices at which they
 * begin and end.
 */
final class Runs {

  private Runs() {}

  /**
   * Returns at most so many voxels from every second run. Each is shifted within its share, so none
   * falls in step with rows.
   */
  static int[] sample(int[] ends, int firstRun, int most) {
    long total = 0;
    for (int run = firstRun; run + 1 < ends.length; run += 2) {
      total += ends[run + 1] - ends[run];
    }
    int[] sample = new int[(int) Math.min(most, total)];
    long passed = 0;
    for (int i = 0, run = firstRun; i < sample.length; i++) {
      long rank = (long) ((i + GoldenSection.fraction(i)) * total / sample.length);
      while (rank >= passed + ends[run + 1] - ends[run]) {
        passed += ends[run + 1] - ends[run];
        run += 2;
      }
      sample[i] = ends[run] + (int) (rank - passed);
    }
    return sample;
  }
}
