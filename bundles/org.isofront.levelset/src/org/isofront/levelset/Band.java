package org.isofront.levelset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.isofront.api.model.Front;
import org.isofront.api.model.Scene;
import org.isofront.image.Grid;
import org.isofront.image.Marks;
import org.isofront.image.Mask;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Faces;
import org.isofront.numerics.IntList;
import org.isofront.numerics.Parallel;
import org.jspecify.annotations.Nullable;

/**
 * A front as the zero level of a function φ that is positive inside and linear between voxel
 * centres.
 *
 * <p>Only the <em>sites</em> carry the front: the voxels with a neighbour on the other side. The
 * layer around them is extrapolated when needed, and beyond it only the sign counts (after
 * Whitaker's sparse field, 1998). φ rises by about one per voxel, not per millimetre, so the band
 * is as thin across thick slices as within them.
 */
public final class Band {
  private static final float FAR = 2;
  private static final float LEAST = 1e-3f;
  private static final float SEED_DEPTH = 0.25f;
  private static final float FLATTEST = 0.5f;
  private static final float STEEPEST = 1.2f;
  private static final int VOXELS_PER_TASK = 1 << 16;

  final float[] levels;
  final boolean[] inside;
  final Faces faces;
  private final Grid grid;
  private final byte[] seeds;

  /** How many of each voxel's neighbours lie on the other side. */
  private final byte[] crossings;

  private BitSet sites = new BitSet();
  private final List<Listener> listeners = new ArrayList<>();
  private int siteCount;
  private long flips;
  private @Nullable Front front;

  /** Hears of each run of voxels that has changed sides. */
  public interface Listener {
    void crossed(int from, int to, boolean nowInside);
  }

  /** Makes the outline of a mask, changed to obey seeds that then stay on their sides. */
  public Band(Mask start, Marks seeds) {
    grid = start.grid();
    faces = new Faces(grid);
    this.seeds = seeds.signs();
    inside = start.inside().clone();
    levels = new float[inside.length];
    crossings = new byte[inside.length];
    imposeSeeds();
    Arrays.fill(levels, -FAR);
    forEachRun((from, to) -> Arrays.fill(levels, from, to, FAR));
    findSites(0, inside.length);
  }

  /** Returns a scene's first front. */
  public static Band of(Scene scene) {
    return new Band(scene.start().mask(), scene.scan().seeds());
  }

  /** Returns the zero level of a signed distance. */
  public static Band at(ScalarMap distance) {
    Band band = new Band(distance.above(0), new Marks(distance.grid()));
    band.reshape(distance);
    return band;
  }

  private void imposeSeeds() {
    for (int from = 0, to; from < seeds.length; from = to) {
      int same = Arrays.mismatch(seeds, from, seeds.length - 1, seeds, from + 1, seeds.length);
      to = same < 0 ? seeds.length : from + same + 1;
      if (seeds[from] != Marks.UNMARKED) {
        Arrays.fill(inside, from, to, seeds[from] == Marks.OBJECT);
      }
    }
  }

  /** Finds the crossings from each voxel in a range to its neighbours above. */
  private void findSites(int from, int to) {
    for (int axis = 0; axis < grid.dimensions(); axis++) {
      int stride = grid.stride(axis);
      int end = Math.min(to, inside.length - stride);
      for (int voxel = nextChange(from, stride, end);
          voxel < end;
          voxel = nextChange(voxel + 1, stride, end)) {
        addCrossing(voxel, faces.of(voxel)[2 * axis + 1]);
      }
    }
  }

  private void addCrossing(int voxel, int step) {
    if (step != 0) {
      addSite(voxel);
      addSite(voxel + step);
    }
  }

  private void addSite(int voxel) {
    count(voxel, 1);
    if (Math.abs(levels[voxel]) > 1) {
      levels[voxel] = inside[voxel] ? 0.5f : -0.5f;
    }
  }

  /**
   * Returns the first voxel of a range whose side differs from that of the voxel a stride later, or
   * else the last that has one.
   */
  private int nextChange(int from, int stride, int to) {
    int end = Math.min(to, inside.length - stride);
    int same =
        from >= end ? -1 : Arrays.mismatch(inside, from, end, inside, from + stride, end + stride);
    return same < 0 ? end : from + same;
  }

  public Grid grid() {
    return grid;
  }

  public boolean isInside(int voxel) {
    return inside[voxel];
  }

  /** Returns whether nothing is inside. */
  public boolean isEmpty() {
    return sites.isEmpty() && !inside[0];
  }

  /** Visits the inside as runs of consecutive voxels, in order. */
  public void forEachRun(Parallel.Range visitor) {
    new Mask(grid, inside).forEachRun(visitor::run);
  }

  /** Returns at most so many voxels of one side, evenly spread and in order. */
  public int[] sample(boolean insideWanted, int most) {
    IntList ends = new IntList();
    ends.add(0);
    forEachRun((from, to) -> {
      ends.add(from);
      ends.add(to);
    });
    ends.add(inside.length);
    return Runs.sample(ends.toArray(), insideWanted ? 1 : 0, most);
  }

  public void addListener(Listener listener) {
    listeners.add(listener);
  }

  /** Returns a view of the front, which is valid until it moves. */
  public Front front() {
    if (front == null) {
      front = new BandFront(this);
    }
    return front;
  }

  /**
   * Puts the front, as far as the seeds allow, at the zero level of a signed distance on this grid.
   */
  public void reshape(ScalarMap distance) {
    int pieces = Math.ceilDiv(levels.length, VOXELS_PER_TASK);
    for (int[] flipping :
        Parallel.map(pieces, piece -> setLevels(distance, piece * VOXELS_PER_TASK))) {
      Arrays.stream(flipping).forEach(this::flip);
    }
    front = null;
  }

  /** Sets the levels of one task's voxels, and returns those that are due to change sides. */
  private int[] setLevels(ScalarMap distance, int from) {
    float perVoxel = (float) (1 / grid.finestSpacing());
    IntList flipping = new IntList();
    for (int voxel = from; voxel < Math.min(levels.length, from + VOXELS_PER_TASK); voxel++) {
      levels[voxel] = allowed(voxel, distance.values()[voxel] * perVoxel);
      if (levels[voxel] > 0 != inside[voxel]) {
        flipping.add(voxel);
      }
    }
    return flipping.toArray();
  }

  Mask mask() {
    return new Mask(grid, inside.clone());
  }

  boolean isSite(int voxel) {
    return crossings[voxel] != 0;
  }

  /** Returns how often a voxel has changed sides, over all voxels. */
  long flips() {
    return flips;
  }

  int siteCount() {
    return siteCount;
  }

  int[] sites() {
    int[] voxels = new int[siteCount()];
    for (int i = 0, voxel = -1; i < voxels.length; i++) {
      voxel = sites.nextSetBit(voxel + 1);
      voxels[i] = voxel;
    }
    return voxels;
  }

  /** Returns the level nearest to a wanted one that keeps a seed on its side, and is not zero. */
  float allowed(int voxel, float level) {
    if (seeds[voxel] != Marks.UNMARKED && seeds[voxel] * level < SEED_DEPTH) {
      return seeds[voxel] * SEED_DEPTH;
    }
    return Math.abs(level) < LEAST ? Math.copySign(LEAST, level) : level;
  }

  /**
   * Gives some sites new levels. The front moves by at most one voxel, since no other voxel changes
   * sides.
   */
  void move(int[] voxels, float[] newLevels) {
    IntList flipping = new IntList();
    for (int i = 0; i < voxels.length; i++) {
      levels[voxels[i]] = newLevels[i];
      if (newLevels[i] > 0 != inside[voxels[i]]) {
        flipping.add(voxels[i]);
      }
    }
    for (int i = 0; i < flipping.size(); i++) {
      extendAround(flipping.get(i));
    }
    for (int i = 0; i < flipping.size(); i++) {
      flip(flipping.get(i));
    }
    front = null;
  }

  boolean isSeed(int voxel) {
    return seeds[voxel] != Marks.UNMARKED;
  }

  /**
   * Follows some voxels that were put on the other side. Where the front is new, it lies midway
   * between voxels.
   */
  void catchUp(BitSet jumped) {
    if (jumped.isEmpty()) {
      return;
    }
    for (int from = jumped.nextSetBit(0), to; from >= 0; from = jumped.nextSetBit(to)) {
      to = nextChange(from, 1, jumped.nextClearBit(from) - 1) + 1;
      Arrays.fill(levels, from, to, inside[from] ? FAR : -FAR);
      announce(from, to);
    }
    int reach = grid.stride(grid.dimensions() - 1);
    int first = Math.min(sites.nextSetBit(0), jumped.nextSetBit(0));
    int end = Math.max(sites.length(), jumped.length());
    Arrays.fill(crossings, first, end, (byte) 0);
    sites = new BitSet(inside.length);
    siteCount = 0;
    findSites(Math.max(0, first - reach), end);
    front = null;
  }

  /**
   * Extrapolates φ to a site's neighbours. It reads only sites and writes none, so threads may do
   * it side by side.
   */
  void extendAround(int site) {
    for (int step : faces.of(site)) {
      if (crossings[site + step] == 0) {
        extendTo(site + step);
      }
    }
  }

  /** Continues the slope that leads through the neighbour nearest to the front. */
  private void extendTo(int voxel) {
    float side = inside[voxel] ? 1 : -1;
    int[] steps = faces.of(voxel);
    float nearest = Float.MAX_VALUE;
    int toward = 0;
    for (int direction = 0; direction < steps.length; direction++) {
      int next = voxel + steps[direction];
      if (crossings[next] != 0 && side * levels[next] < nearest) {
        nearest = side * levels[next];
        toward = direction;
      }
    }
    int next = voxel + steps[toward];
    int beyond = next + faces.of(next)[toward];
    float slope = inside[beyond] == inside[voxel] ? 1 : nearest - side * levels[beyond];
    float depth = nearest + Math.min(STEEPEST, Math.max(FLATTEST, slope));
    levels[voxel] = side * Math.max(LEAST, depth);
  }

  private void flip(int voxel) {
    inside[voxel] = !inside[voxel];

    int gained = 0;
    for (int step : faces.of(voxel)) {
      if (step != 0) {
        int change = inside[voxel + step] == inside[voxel] ? -1 : 1;
        count(voxel + step, change);
        gained += change;
      }
    }
    count(voxel, gained);
    announce(voxel, voxel + 1);
  }

  private void announce(int from, int to) {
    flips += to - from;
    for (Listener listener : listeners) {
      listener.crossed(from, to, inside[from]);
    }
  }

  private void count(int voxel, int change) {
    boolean wasSite = isSite(voxel);
    crossings[voxel] += (byte) change;
    if (isSite(voxel) != wasSite) {
      sites.set(voxel, !wasSite);
      siteCount += wasSite ? -1 : 1;
    }
  }
}
