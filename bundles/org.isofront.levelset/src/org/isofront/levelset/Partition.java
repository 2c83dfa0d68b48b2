package org.isofront.levelset;

import java.util.Arrays;
import java.util.List;

/**
 * The regions into which some bands cut an image, with their intensities, kept up to date at the
 * cost of the voxels that change sides. A voxel's code has bit k set if it lies inside band k, and
 * a table gives each code's region.
 */
public final class Partition {
  private final Band[] bands;
  private final int[] regionOfCode;
  private final Intensities intensities;
  private final Moments[] moments;
  private Moments run;

  /** Follows some bands, for regions numbered from 0. */
  public Partition(List<Band> bands, int[] regionOfCode, Intensities intensities) {
    this.bands = bands.toArray(new Band[0]);
    this.regionOfCode = regionOfCode;
    this.intensities = intensities;
    moments = new Moments[Arrays.stream(regionOfCode).max().orElseThrow() + 1];
    measure();
    for (int k = 0; k < bands.size(); k++) {
      int bit = 1 << k;
      bands.get(k).addListener((from, to, _) -> transfer(from, to, bit, -1));
    }
  }

  /** Returns the outside of one band as region 0, and its inside as region 1. */
  public static Partition of(Band band, Intensities intensities) {
    return new Partition(List.of(band), new int[] {0, 1}, intensities);
  }

  /** Takes up a prior's latest correction of the image. */
  public void refresh() {
    if (intensities.refresh()) {
      measure();
    }
  }

  /** Starts with all voxels outside, and adds one band after another. */
  private void measure() {
    Arrays.setAll(moments, _ -> new Moments(intensities.values()));
    moments[regionOfCode[0]] = Moments.ofAll(intensities.values());
    run = new Moments(intensities.values());
    for (int k = 0; k < bands.length; k++) {
      int bit = 1 << k;
      bands[k].forEachRun((from, to) -> transfer(from, to, bit, 2 * bit - 1));
    }
  }

  /**
   * Moves a run of voxels, whose codes have changed in one bit, to their new regions. Only the
   * known bits count.
   */
  private void transfer(int from, int to, int bit, int known) {
    for (int start = from, end; start < to; start = end) {
      int code = code(start) & known;
      end = bands.length == 1 ? to : start + 1;
      while (end < to && (code(end) & known) == code) {
        end++;
      }
      run.clear();
      run.add(start, end, 1);
      moments[regionOfCode[code ^ bit]].add(run, -1);
      moments[regionOfCode[code]].add(run, 1);
    }
  }

  private int code(int voxel) {
    int code = 0;
    for (int k = 0; k < bands.length; k++) {
      code |= bands[k].isInside(voxel) ? 1 << k : 0;
    }
    return code;
  }

  public int regionCount() {
    return moments.length;
  }

  public int region(int voxel) {
    return regionOfCode[code(voxel)];
  }

  /** Returns the region in which a voxel would lie on one side of one band. */
  public int region(int voxel, int band, boolean inside) {
    return regionOfCode[code(voxel) & ~(1 << band) | (inside ? 1 << band : 0)];
  }

  public Moments moments(int region) {
    return moments[region];
  }

  /** Returns the blur under which regions 0 and 1 stand clear of the noise. */
  public double blur() {
    // A start that holds both regions hides their contrast in its own spread.
    return intensities.blurFor(
        Math.sqrt(Math.max(moments[1].separation(moments[0]), 4 * moments[1].variance())),
        bands[0]);
  }
}
