package org.isofront.levelset;

import java.util.Arrays;
import org.isofront.numerics.Parallel;

/**
 * The size of a set of voxels, and the sums of its intensities and of their squares in each
 * channel.
 */
public final class Moments {
  private static final int VOXELS_PER_SUM = 1 << 10;
  private static final int VOXELS_PER_TASK = 1 << 16;

  private final float[][] channels;
  private final double[] sums;
  private final double[] squares;
  private int count;

  /** Makes the moments of no voxels. */
  public Moments(float[][] channels) {
    this.channels = channels;
    sums = new double[channels.length];
    squares = new double[channels.length];
  }

  /** Returns the moments of all voxels. */
  public static Moments ofAll(float[][] channels) {
    int voxels = channels[0].length;
    Moments[] parts = new Moments[Math.ceilDiv(voxels, VOXELS_PER_TASK)];
    Arrays.setAll(parts, _ -> new Moments(channels));
    Parallel.ranges(
        voxels, VOXELS_PER_TASK, (from, to) -> parts[from / VOXELS_PER_TASK].add(from, to, 1));
    Moments all = new Moments(channels);
    for (Moments part : parts) {
      all.add(part, 1);
    }
    return all;
  }

  /** Adds the voxels from one index up to another, or with a sign of −1 removes them. */
  public void add(int from, int to, int sign) {
    count += sign * (to - from);
    for (int c = 0; c < channels.length; c++) {
      for (int start = from; start < to; start += VOXELS_PER_SUM) {
        sum(c, start, Math.min(to, start + VOXELS_PER_SUM), sign);
      }
    }
  }

  /** Adds another set's voxels, or with a sign of −1 removes them. */
  public void add(Moments other, int sign) {
    count += sign * other.count;
    for (int c = 0; c < channels.length; c++) {
      sums[c] += sign * other.sums[c];
      squares[c] += sign * other.squares[c];
    }
  }

  void clear() {
    count = 0;
    Arrays.fill(sums, 0);
    Arrays.fill(squares, 0);
  }

  private void sum(int channel, int from, int to, int sign) {
    float[] values = channels[channel];
    double sum = (to - from) % 2 * (double) values[to - 1];
    double square = sum * sum;
    // In pairs, half as many additions wait for the one before.
    for (int voxel = from + 1; voxel < to; voxel += 2) {
      double first = values[voxel - 1];
      double second = values[voxel];
      sum += first + second;
      square += first * first + second * second;
    }
    sums[channel] += sign * sum;
    squares[channel] += sign * square;
  }

  public int count() {
    return count;
  }

  /** Returns a channel's mean, or 0 for no voxels. */
  public double mean(int channel) {
    return count == 0 ? 0 : sums[channel] / count;
  }

  /** Returns a channel's variance, or 0 for no voxels. */
  public double variance(int channel) {
    return count == 0 ? 0 : Math.max(0, squares[channel] / count - mean(channel) * mean(channel));
  }

  /** Returns the mean squared distance from the mean, over all channels. */
  public double variance() {
    double sum = 0;
    for (int c = 0; c < channels.length; c++) {
      sum += variance(c);
    }
    return sum;
  }

  /** Returns the squared distance between this mean and another. */
  public double separation(Moments other) {
    double sum = 0;
    for (int c = 0; c < channels.length; c++) {
      sum += Math.pow(mean(c) - other.mean(c), 2);
    }
    return sum;
  }
}
