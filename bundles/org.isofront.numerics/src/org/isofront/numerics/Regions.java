package org.isofront.numerics;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.Mask;

/** The connected regions of a mask, numbered from 1 in the order of their first voxels. */
public final class Regions {
  private final Grid grid;
  private final IntList starts = new IntList();
  private final IntList ends = new IntList();
  private final IntList parents = new IntList();
  private final int[] regionOfRun;
  private final IntList sizes = new IntList();

  /** Which voxels touch. */
  public enum Connectivity {
    /** Those that share a face: 4 neighbours in 2D, 6 in 3D. */
    FACES,
    /** Those that share at least a corner: 8 neighbours in 2D, 26 in 3D. */
    CORNERS
  }

  /** Joins the runs of voxels along rows, by union and find. */
  private Regions(Mask mask, Connectivity connectivity) {
    grid = mask.grid();
    int rows = grid.ny() * grid.nz();
    int[] firstRuns = new int[rows + 1];
    for (int row = 0; row < rows; row++) {
      findRuns(mask.inside(), row * grid.nx());
      firstRuns[row + 1] = starts.size();
      if (firstRuns[row + 1] > firstRuns[row]) {
        joinEarlierRows(firstRuns, row, connectivity == Connectivity.CORNERS ? 1 : 0);
      }
    }
    regionOfRun = new int[starts.size()];
    sizes.add(0);
    for (int run = 0; run < regionOfRun.length; run++) {
      int root = root(run);
      if (root == run) {
        sizes.add(0);
      }
      int region = root == run ? sizes.size() - 1 : regionOfRun[root];
      regionOfRun[run] = region;
      sizes.set(region, sizes.get(region) + ends.get(run) - starts.get(run));
    }
  }

  public static Regions of(Mask mask, Connectivity connectivity) {
    return new Regions(mask, connectivity);
  }

  /** Returns a mask with every cavity filled that does not open to the border. */
  public static Mask fillHoles(Mask mask) {
    return of(mask.inverted(), Connectivity.FACES).touching(border(mask.grid())).inverted();
  }

  /** Returns a grid's outermost voxels. */
  public static Mask border(Grid grid) {
    Box core = grid.bounds().grow(axis -> axis < grid.dimensions() ? -1 : 0);
    Mask border = new Mask(grid);
    Arrays.fill(border.inside(), true);
    core.copy(new boolean[core.voxelCount()], grid.bounds(), border.inside());
    return border;
  }

  private void findRuns(boolean[] inside, int rowStart) {
    int rowEnd = rowStart + grid.nx();
    int i = rowStart;
    while (i < rowEnd) {
      int start = i;
      boolean side = inside[i];
      while (i < rowEnd && inside[i] == side) {
        i++;
      }
      if (side) {
        parents.add(starts.size());
        starts.add(start);
        ends.add(i);
      }
    }
  }

  private void joinEarlierRows(int[] firstRuns, int row, int slack) {
    int y = row % grid.ny();
    if (y > 0) {
      join(firstRuns, row, row - 1, slack);
    }
    if (row >= grid.ny()) {
      for (int other = Math.max(0, y - slack);
          other <= Math.min(grid.ny() - 1, y + slack);
          other++) {
        join(firstRuns, row, row - grid.ny() + other - y, slack);
      }
    }
  }

  private void join(int[] firstRuns, int row, int earlierRow, int slack) {
    int shift = (row - earlierRow) * grid.nx();
    int run = firstRuns[row];
    int earlier = firstRuns[earlierRow];
    while (run < firstRuns[row + 1] && earlier < firstRuns[earlierRow + 1]) {
      int earlierEnd = ends.get(earlier) + shift;
      if (starts.get(run) < earlierEnd + slack
          && starts.get(earlier) + shift < ends.get(run) + slack) {
        int one = root(run);
        int other = root(earlier);
        parents.set(Math.max(one, other), Math.min(one, other));
      }
      if (ends.get(run) < earlierEnd) {
        run++;
      } else {
        earlier++;
      }
    }
  }

  private int root(int run) {
    int at = run;
    while (parents.get(at) != at) {
      parents.set(at, parents.get(parents.get(at)));
      at = parents.get(at);
    }
    return at;
  }

  public int count() {
    return sizes.size() - 1;
  }

  /** Returns the number of voxels in a region. */
  public int size(int region) {
    return sizes.get(region);
  }

  /** Returns each voxel's region, or 0 outside the mask. */
  public int[] labels() {
    int[] labels = new int[grid.voxelCount()];
    for (int run = 0; run < regionOfRun.length; run++) {
      Arrays.fill(labels, starts.get(run), ends.get(run), regionOfRun[run]);
    }
    return labels;
  }

  /** Returns the regions whose number passes a test. */
  public Mask select(IntPredicate region) {
    Mask chosen = new Mask(grid);
    for (int run = 0; run < regionOfRun.length; run++) {
      if (region.test(regionOfRun[run])) {
        Arrays.fill(chosen.inside(), starts.get(run), ends.get(run), true);
      }
    }
    return chosen;
  }

  /** Returns the regions that share a voxel with another mask. */
  public Mask touching(Mask other) {
    boolean[] touched = new boolean[sizes.size()];
    for (int run = 0; run < regionOfRun.length; run++) {
      int region = regionOfRun[run];
      for (int i = starts.get(run); i < ends.get(run) && !touched[region]; i++) {
        touched[region] = other.inside()[i];
      }
    }
    return select(region -> touched[region]);
  }

  /** Returns the largest region, or an empty mask if there is none. */
  public Mask largest() {
    int largest =
        IntStream.rangeClosed(0, count())
            .boxed()
            .max(Comparator.comparingInt(this::size))
            .orElseThrow();
    return select(region -> region == largest);
  }
}
