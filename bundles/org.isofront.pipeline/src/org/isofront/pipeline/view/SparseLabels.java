package org.isofront.pipeline.view;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.isofront.image.Box;
import org.isofront.image.Grid;
import org.isofront.image.LabelMap;
import org.isofront.image.Mask;
import org.isofront.numerics.IntList;
import org.isofront.numerics.Lazy;

/**
 * An immutable label map that stores each row as runs. A changed copy shares the rows that stay, so
 * that a stroke, a step of undo or a frame of a replay costs what it touches, not what the image
 * holds.
 */
public final class SparseLabels {
  private static final int[] BLANK = {};

  private final Grid grid;

  /** By z and y: the end and the label of each run in turn, up to the last that is not 0. */
  private final int[][][] rows;

  private final Map<Integer, LabelMap.Style> styles;
  private final Supplier<SortedMap<Integer, Long>> counts = Lazy.of(this::count);

  /** Gives a voxel its new label. */
  public interface Rule {
    int label(int x, int y, int z, int old);
  }

  private interface RunVisitor {
    void visit(int from, int to, int y, int z, int label);
  }

  private SparseLabels(Grid grid, int[][][] rows, Map<Integer, LabelMap.Style> styles) {
    this.grid = grid;
    this.styles = styles;
    this.rows = rows;
  }

  public static SparseLabels empty(Grid grid) {
    int[][] slice = new int[grid.ny()][];
    Arrays.fill(slice, BLANK);
    int[][][] rows = new int[grid.nz()][][];
    Arrays.fill(rows, slice);
    return new SparseLabels(grid, rows, Map.of());
  }

  public static SparseLabels of(LabelMap map) {
    Grid grid = map.grid();
    return empty(grid)
        .styled(map.styles())
        .with(grid.bounds(), (x, y, z, _) -> map.get(grid.index(x, y, z)));
  }

  /** Returns the labels that {@link #packed} describes. */
  public static SparseLabels unpack(Grid grid, int[] packed) {
    SparseLabels labels = empty(grid);
    Arrays.setAll(labels.rows, z -> labels.rows[z].clone());
    for (int at = 0; at < packed.length; at += 3 + packed[at + 2]) {
      labels.rows[packed[at]][packed[at + 1]] =
          Arrays.stream(packed, at + 3, at + 3 + packed[at + 2]).toArray();
    }
    return labels;
  }

  /** Returns z, y, the count of numbers and the runs, for each row that holds a label. */
  public int[] packed() {
    IntList packed = new IntList();
    for (int z = 0; z < grid.nz(); z++) {
      for (int y = 0; y < grid.ny(); y++) {
        if (rows[z][y].length > 0) {
          IntStream.concat(IntStream.of(z, y, rows[z][y].length), IntStream.of(rows[z][y]))
              .forEach(packed::add);
        }
      }
    }
    return packed.toArray();
  }

  public Grid grid() {
    return grid;
  }

  /** Returns the names and colours of those labels that have them. */
  public Map<Integer, LabelMap.Style> styles() {
    return styles;
  }

  public SparseLabels styled(Map<Integer, LabelMap.Style> others) {
    return new SparseLabels(grid, rows, Map.copyOf(others));
  }

  public int get(int x, int y, int z) {
    int[] runs = rows[z][y];
    int low = 0;
    int high = runs.length / 2;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (x < runs[2 * middle]) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return 2 * low < runs.length ? runs[2 * low + 1] : 0;
  }

  /** Returns these labels with a rule applied in a box, as far as that lies on the grid. */
  public SparseLabels with(Box box, Rule rule) {
    Box inside = box.intersect(grid.bounds());
    int[][][] changed = rows.clone();
    int[] row = new int[grid.nx()];
    for (int z = inside.z0(); z < inside.z1(); z++) {
      changed[z] = rows[z].clone();
      for (int y = inside.y0(); y < inside.y1(); y++) {
        decode(rows[z][y], row);
        for (int x = inside.x0(); x < inside.x1(); x++) {
          row[x] = rule.label(x, y, z, row[x]);
        }
        changed[z][y] = encode(row);
      }
    }
    return new SparseLabels(grid, changed, styles);
  }

  /** Returns these labels with an object added, whose mask lies on a crop of the grid. */
  public SparseLabels with(Mask part, int label) {
    Box box = grid.covering(part.grid());
    return with(box, (x, y, z, old) -> part.inside()[box.index(x, y, z)] ? label : old);
  }

  /** Returns the number of voxels of each label but 0, in ascending order. */
  public SortedMap<Integer, Long> counts() {
    return counts.get();
  }

  public boolean isEmpty() {
    return counts().isEmpty();
  }

  /** Returns the smallest box around the labels. */
  public Box bounds() {
    Box[] found = {Box.EMPTY};
    forEachRun(
        (from, to, y, z, _) -> found[0] = found[0].union(new Box(from, y, z, to, y + 1, z + 1)));
    return found[0];
  }

  /** Returns the part within a box as an ordinary map; what lies beyond the grid is 0. */
  public LabelMap crop(Box box) {
    short[] labels = new short[box.voxelCount()];
    forEachRun((from, to, y, z, label) -> {
      Box run = new Box(from, y, z, to, y + 1, z + 1).intersect(box);
      if (!run.isEmpty()) {
        Arrays.fill(labels, box.index(run.x0(), y, z), box.index(run.x1(), y, z), (short) label);
      }
    });
    return new LabelMap(box.equals(grid.bounds()) ? grid : grid.crop(box), labels, styles);
  }

  public LabelMap dense() {
    return crop(grid.bounds());
  }

  private SortedMap<Integer, Long> count() {
    SortedMap<Integer, Long> found = new TreeMap<>();
    forEachRun((from, to, _, _, label) -> found.merge(label, (long) to - from, Long::sum));
    return Collections.unmodifiableSortedMap(found);
  }

  private void forEachRun(RunVisitor visitor) {
    for (int z = 0; z < grid.nz(); z++) {
      for (int y = 0; y < grid.ny(); y++) {
        int[] runs = rows[z][y];
        for (int i = 0; i < runs.length; i += 2) {
          if (runs[i + 1] != 0) {
            visitor.visit(i == 0 ? 0 : runs[i - 2], runs[i], y, z, runs[i + 1]);
          }
        }
      }
    }
  }

  private static void decode(int[] runs, int[] row) {
    Arrays.fill(row, 0);
    for (int i = 0; i < runs.length; i += 2) {
      Arrays.fill(row, i == 0 ? 0 : runs[i - 2], runs[i], runs[i + 1]);
    }
  }

  private static int[] encode(int[] row) {
    IntList runs = new IntList();
    for (int x = 0; x < row.length; x++) {
      if (row[x] != (x + 1 < row.length ? row[x + 1] : 0)) {
        runs.add(x + 1);
        runs.add(row[x]);
      }
    }
    return runs.isEmpty() ? BLANK : runs.toArray();
  }
}
